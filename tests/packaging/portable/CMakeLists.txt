# Builds the runtime as the barest platform would: with no exceptions and no compiled library. The game of
# tests/released must then print for its packs, unpacked, what it printed at the release.
cmake_minimum_required(VERSION 3.25)
project(portable LANGUAGES C CXX)

set(root ${PROJECT_SOURCE_DIR}/../../..)
set(stored ${root}/tests/released/format-1)

set(ESPALIER_BUILD_EDITOR OFF)
set(CMAKE_DISABLE_FIND_PACKAGE_libzip ON)
set(CMAKE_DISABLE_FIND_PACKAGE_Utf8proc ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 64)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
add_subdirectory(${root} espalier)

add_executable(game ${root}/tests/released/released_game.c load_listed.c)
set_source_files_properties(${root}/tests/released/released_game.c PROPERTIES
    COMPILE_DEFINITIONS espalier_load=loadListed)
target_link_libraries(game PRIVATE espalier::c)

file(COPY ${stored}/saved-game.json DESTINATION .)
foreach(pack IN ITEMS orchard cider slips)
    file(ARCHIVE_EXTRACT INPUT ${stored}/packs/${pack}.espack DESTINATION ${pack})
    file(GLOB_RECURSE files RELATIVE ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/${pack}/*)
    list(JOIN files "\n" listing)
    file(WRITE ${PROJECT_BINARY_DIR}/${pack}.list "${listing}")
endforeach()

enable_testing()
function(play name)
    add_custom_command(TARGET game POST_BUILD COMMAND game saved-game.json ${ARGN} > ${name}-game.txt)
    add_test(NAME ${name}
        COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol ${name}-game.txt ${stored}/printed/${name}-game.txt)
endfunction()
play(orchard orchard.list)
play(cider orchard.list cider.list)
play(slips slips.list)

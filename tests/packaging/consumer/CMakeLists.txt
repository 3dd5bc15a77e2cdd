cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES C CXX)

find_package(espalier 1.0 REQUIRED)
enable_testing()

add_executable(c_game c_game.c)
target_link_libraries(c_game PRIVATE espalier::c)
# C++ flags, such as a sanitizer's, are needed to link with a library that was built with them.
set_target_properties(c_game PROPERTIES LINKER_LANGUAGE CXX)
add_test(NAME c COMMAND c_game ${PACK})

add_executable(cpp_game cpp_game.cpp)
target_link_libraries(cpp_game PRIVATE espalier::runtime)
add_test(NAME cpp COMMAND cpp_game ${PACK})

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# espalier_test(<name> [GUI] SOURCES ... [LIBRARIES ...]) makes the program test_<name>. Each <suite>_test.cpp among
# the sources holds one Qt Test class, which CTest runs as <name>.<suite>.
function(espalier_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg GUI "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${arg_SOURCES})
    espalier_qt_settings(test_${name})
    # Optimising a test takes longer than running it.
    target_compile_options(test_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test_${name} PRIVATE $<IF:$<BOOL:${arg_GUI}>,espalier::gui_main,espalier::console_main> ${arg_LIBRARIES})
    foreach(source IN LISTS arg_SOURCES)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${name}.${CMAKE_MATCH_1} COMMAND test_${name} ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

# Lists a test that cannot run with this build, so that CTest shows it as skipped and `--verbose` says why.
function(espalier_skipped_test name reason)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIP: ${reason}")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIP)
endfunction()

include(support/NodeTests.cmake)

add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(qml)
add_subdirectory(examples)
add_subdirectory(editor)
add_subdirectory(ui)
add_subdirectory(cli)
add_subdirectory(games)
add_subdirectory(javascript)
add_subdirectory(bindings)
add_subdirectory(packaging)
add_subdirectory(released)
add_subdirectory(fuzz)
if(ESPALIER_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()

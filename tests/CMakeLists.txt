find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# espalier_test(<name> [GUI] SOURCES ... [LIBRARIES ...]) makes the program test_<name>. Each <suite>_test.cpp among
# the sources holds one Qt Test class, which CTest runs as <name>.<suite>.
function(espalier_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg GUI "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${arg_SOURCES})
    espalier_qt_settings(test_${name})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test_${name} PRIVATE $<IF:$<BOOL:${arg_GUI}>,espalier::gui_main,espalier::console_main> ${arg_LIBRARIES})
    foreach(source IN LISTS arg_SOURCES)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${name}.${CMAKE_MATCH_1} COMMAND test_${name} ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(editor)
if(ESPALIER_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()

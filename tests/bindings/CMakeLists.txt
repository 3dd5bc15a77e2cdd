# The C runner tells the size of each struct that the header has.
set(header ${PROJECT_SOURCE_DIR}/model/runtime/espalier.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "} Espalier[A-Za-z]+" sizes "${declarations}")
list(TRANSFORM sizes REPLACE "} (.+)" "{\"\\1\", sizeof(\\1)},\n")
list(JOIN sizes "" sizes)
file(CONFIGURE OUTPUT struct_sizes.inc CONTENT "${sizes}")

add_executable(c_runner runners/c_runner.c runners/c_wire.h)
target_include_directories(c_runner PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(c_runner PRIVATE espalier::c)
add_executable(cpp_runner runners/cpp_runner.cpp runners/cpp_wire.h)
espalier_common_settings(cpp_runner)
target_link_libraries(cpp_runner PRIVATE espalier::runtime fmt::fmt)
set_target_properties(c_runner cpp_runner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

set(runs_interpreters OFF)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set(runs_interpreters ON)
endif()

set(programs c_runner cpp_runner)
if(runs_interpreters AND TARGET espalier_wasm)
    get_target_property(module espalier_wasm ESPALIER_FILE)
    list(APPEND programs espalier_wasm)
endif()

espalier_library(runners QT SOURCES runner.cpp runner.h PUBLIC espalier::scratch)
target_compile_definitions(espalier_runners PRIVATE
    ESPALIER_RUNS_INTERPRETERS=$<BOOL:${runs_interpreters}>
    ESPALIER_LIBRARY="$<TARGET_FILE:espalier_c>"
    ESPALIER_WASM="${module}"
    ESPALIER_CSHARP_PACKAGE="$<TARGET_PROPERTY:csharp_package,ARCHIVE>")

set(suites cases_test.cpp coverage_test.cpp)
if(runs_interpreters)
    list(APPEND suites csharp_test.cpp)
    list(APPEND programs csharp_package)
endif()

espalier_test(bindings SOURCES c_header.cpp c_header.h ${suites}
    LIBRARIES espalier::c espalier::runners espalier::shipping)
target_compile_definitions(test_bindings PRIVATE ESPALIER_CMAKE="${CMAKE_COMMAND}")
add_dependencies(test_bindings espalier ${programs})

if(ESPALIER_BUILD_BENCHMARKS)
    add_executable(benchmark_bindings bindings_benchmark.cpp)
    espalier_qt_settings(benchmark_bindings)
    target_link_libraries(benchmark_bindings PRIVATE espalier::runners espalier::shipping fmt::fmt)
    add_dependencies(benchmark_bindings ${programs})
endif()

find_package(benchmark REQUIRED)

if(UNIX)
    add_executable(benchmark_check check_benchmark.cpp)
    espalier_common_settings(benchmark_check)
    target_compile_definitions(benchmark_check PRIVATE ESPALIER_PROGRAM="$<TARGET_FILE:espalier>")
    target_link_libraries(benchmark_check PRIVATE benchmark::benchmark Qt6::Core)
    add_dependencies(benchmark_check espalier)
endif()

add_executable(benchmark_pack pack_benchmark.cpp)
espalier_common_settings(benchmark_pack)
target_link_libraries(benchmark_pack PRIVATE benchmark::benchmark_main espalier::c espalier::scratch espalier::shipping)
add_dependencies(benchmark_pack espalier)
add_executable(benchmark_panels panels_benchmark.cpp)
espalier_qt_settings(benchmark_panels)
target_link_libraries(benchmark_panels PRIVATE benchmark::benchmark espalier::documents espalier::panels fmt::fmt)

if(UNIX)
    add_executable(benchmark_editor editor_benchmark.cpp)
    espalier_qt_settings(benchmark_editor)
    target_link_libraries(benchmark_editor PRIVATE
        espalier::canvas espalier::documents espalier::scratch espalier::shell espalier::shipping fmt::fmt)
endif()

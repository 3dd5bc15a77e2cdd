find_package(benchmark REQUIRED)

if(UNIX)
    add_executable(benchmark_check check_benchmark.cpp)
    espalier_common_settings(benchmark_check)
    target_compile_definitions(benchmark_check PRIVATE ESPALIER_PROGRAM="$<TARGET_FILE:espalier>")
    target_link_libraries(benchmark_check PRIVATE benchmark::benchmark Qt6::Core)
    add_dependencies(benchmark_check espalier)
endif()

add_executable(benchmark_diff diff_benchmark.cpp)
espalier_common_settings(benchmark_diff)
target_link_libraries(benchmark_diff PRIVATE benchmark::benchmark_main espalier::diff espalier::shipping)

add_executable(benchmark_pack pack_benchmark.cpp)
espalier_common_settings(benchmark_pack)
target_link_libraries(benchmark_pack PRIVATE benchmark::benchmark_main espalier::c espalier::scratch espalier::shipping)
add_dependencies(benchmark_pack espalier)
add_executable(benchmark_panels panels_benchmark.cpp)
espalier_qt_settings(benchmark_panels)
target_link_libraries(benchmark_panels PRIVATE benchmark::benchmark espalier::documents espalier::panels fmt::fmt)

if(UNIX)
    add_executable(benchmark_combinations combinations_benchmark.cpp)
    espalier_qt_settings(benchmark_combinations)
    target_link_libraries(benchmark_combinations PRIVATE
        benchmark::benchmark espalier::documents espalier::mods espalier::spelllab espalier::suite fmt::fmt)

    add_executable(benchmark_editor editor_benchmark.cpp)
    espalier_qt_settings(benchmark_editor)
    target_link_libraries(benchmark_editor PRIVATE
        espalier::canvas espalier::documents espalier::examples espalier::scratch espalier::shell espalier::shipping
        fmt::fmt)

    add_executable(benchmark_loop loop_benchmark.cpp)
    espalier_qt_settings(benchmark_loop)
    target_link_libraries(benchmark_loop PRIVATE
        espalier::canvas espalier::documents espalier::examples espalier::scratch espalier::shell espalier::shipping
        fmt::fmt)
    add_dependencies(benchmark_loop espalier love_game)
endif()
add_executable(benchmark_layout layout_benchmark.cpp)
espalier_common_settings(benchmark_layout)
target_link_libraries(benchmark_layout PRIVATE espalier::layout_rules fmt::fmt nlohmann_json::nlohmann_json)
add_executable(benchmark_rules rules_benchmark.cpp)
espalier_common_settings(benchmark_rules)
target_link_libraries(benchmark_rules PRIVATE benchmark::benchmark espalier::check espalier::mods espalier::skill_rules fmt::fmt)

add_executable(benchmark_skill_menu skill_menu_benchmark.cpp)
espalier_qt_settings(benchmark_skill_menu)
target_link_libraries(benchmark_skill_menu PRIVATE benchmark::benchmark espalier::mods espalier::preview espalier::skill_rules fmt::fmt Qt6::Test)
add_executable(benchmark_spell spell_benchmark.cpp)
espalier_common_settings(benchmark_spell)
target_link_libraries(benchmark_spell PRIVATE benchmark::benchmark espalier::spell_explorer espalier::storage espalier::suite)

add_executable(benchmark_spell_preview spell_preview_benchmark.cpp)
espalier_qt_settings(benchmark_spell_preview)
target_link_libraries(benchmark_spell_preview PRIVATE benchmark::benchmark espalier::spells_page)

add_executable(benchmark_best best_benchmark.cpp)
espalier_common_settings(benchmark_best)
target_link_libraries(benchmark_best PRIVATE espalier::balance espalier::mods fmt::fmt)

add_executable(benchmark_stats stats_benchmark.cpp)
espalier_common_settings(benchmark_stats)
target_link_libraries(benchmark_stats PRIVATE benchmark::benchmark_main espalier::mods espalier::skill_rules espalier::stats fmt::fmt)

add_executable(benchmark_web web_benchmark.cpp)
espalier_common_settings(benchmark_web)
target_link_libraries(benchmark_web PRIVATE espalier::web_judge fmt::fmt nlohmann_json::nlohmann_json)

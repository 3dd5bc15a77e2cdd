find_package(CLI11 REQUIRED)

add_subdirectory(plugins)

add_executable(espalier
    commands/bars_command.cpp
    commands/best_command.cpp
    commands/cast_command.cpp
    commands/check_command.cpp
    commands/commands.h
    commands/diff_command.cpp
    commands/export_command.cpp
    commands/import_command.cpp
    commands/layout_command.cpp
    main.cpp
    mods.cpp mods.h
    commands/new_command.cpp
    output.cpp output.h
    parser.cpp parser.h
    commands/patches_command.cpp
    player.cpp player.h
    commands/rename_command.cpp
    commands/render_command.cpp
    commands/schema_command.cpp
    commands/set_command.cpp
    commands/show_command.cpp
    commands/spells_command.cpp
    commands/unlock_command.cpp
    terminal.cpp terminal.h
    watch.cpp watch.h
)
espalier_qt_settings(espalier)
espalier_describe(espalier "Espalier's command line")
# CLI11 is slow to compile, so the one file that includes it joins no batch.
set_source_files_properties(parser.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS ESPALIER_VERSION="${PROJECT_VERSION}")
# The macros of windows.h must not reach the rest of a batch.
set_source_files_properties(terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(espalier PRIVATE
    CLI11::CLI11
    espalier::check
    espalier::diff
    espalier::edit
    espalier::picture
    espalier::plugin_loader
    espalier::progress
    espalier::spell_combinations
    espalier::spell_explorer
    espalier::stats
    espalier::storage
    espalier::yaml
)

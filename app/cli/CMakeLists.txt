find_package(CLI11 REQUIRED)

add_subdirectory(artist)

espalier_library(cli_parser SOURCES command.cpp command.h parser.cpp parser.h PRIVATE CLI11::CLI11 espalier::content)
target_compile_definitions(espalier_cli_parser PRIVATE ESPALIER_VERSION="${PROJECT_VERSION}")

# A command's file adds itself to the program, so it must stand here and not in a library.
add_executable(espalier
    cast_command.cpp
    check_command.cpp
    export_command.cpp
    import_command.cpp
    layout_command.cpp
    main.cpp
    mods.cpp mods.h
    new_command.cpp
    output.cpp output.h
    rename_command.cpp
    render_command.cpp
    schema_command.cpp
    set_command.cpp
    show_command.cpp
    unlock_command.cpp
    spells_command.cpp
)
espalier_qt_settings(espalier)
target_link_libraries(espalier PRIVATE
    espalier::artist_loader
    espalier::check
    espalier::cli_parser
    espalier::edit
    espalier::exchange
    espalier::picture
    espalier::progress
    espalier::spell_content
    espalier::storage
    espalier::yaml
)

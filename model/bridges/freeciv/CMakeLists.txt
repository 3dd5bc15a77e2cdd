target_sources(espalier_bridges PRIVATE
    freeciv.h freeciv_export.cpp freeciv_import.cpp
    kept_files.cpp kept_files.h
    new_ruleset.cpp new_ruleset.h
    technology.cpp technology.h
    technology_writer.cpp technology_writer.h
    wanted_technologies.cpp wanted_technologies.h

    registry/registry.h
    registry/registry_editor.cpp registry/registry_editor.h
    registry/registry_reader.cpp
    registry/scanner.cpp registry/scanner.h
    registry/strings.cpp registry/strings.h)
target_link_libraries(espalier_bridges PRIVATE Utf8proc::Utf8proc)

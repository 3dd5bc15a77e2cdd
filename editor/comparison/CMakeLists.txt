espalier_library(comparison QT
    SOURCES
        changes_model.cpp changes_model.h
        changes_panel.cpp changes_panel.h
        comparison_runner.cpp comparison_runner.h
        other_version.cpp other_version.h
    PUBLIC espalier::canvas espalier::panels
    PRIVATE espalier::diff
)

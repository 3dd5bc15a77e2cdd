espalier_library(preview_link QT
    SOURCES saved_builds.cpp saved_builds.h
    PUBLIC espalier::document
    PRIVATE espalier::check espalier::models espalier::qml
)

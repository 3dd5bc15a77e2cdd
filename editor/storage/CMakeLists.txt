espalier_library(storage QT
    SOURCES
        changes.cpp changes.h
        file_bytes.cpp file_bytes.h
        location.cpp location.h
        exchange/containers.cpp exchange/containers.h
        exchange/exchange.cpp exchange/exchange.h
        exchange/export_stamp.cpp exchange/export_stamp.h
        exchange/import_source.cpp exchange/import_source.h
        read/icons.cpp read/icons.h
        read/load.cpp read/load.h
        read/read.cpp
        read/siblings.cpp read/siblings.h
        read/watcher.cpp read/watcher.h
        system/file_system.h
        write/disk.cpp write/disk.h
        write/journal.cpp write/journal.h
        write/recovery.cpp write/recovery.h
        write/replacement.cpp write/replacement.h
        write/save.cpp write/save.h
    PUBLIC espalier::bridges espalier::content espalier::patches Qt6::Core
    PRIVATE espalier::base espalier::formats espalier::pack espalier::yaml)
if(WIN32)
    target_sources(espalier_storage PRIVATE system/file_system_windows.cpp)
    # The macros of windows.h must not reach the rest of a batch.
    set_source_files_properties(system/file_system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_sources(espalier_storage PRIVATE system/file_system_posix.cpp)
endif()

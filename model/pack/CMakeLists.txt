espalier_library(pack_reader
    SOURCES
        entries_json.cpp entries_json.h
        file_source.cpp file_source.h
        files.h
        names.h
        packed_mods.cpp packed_mods.h
    PUBLIC espalier::content
    PRIVATE fmt::fmt)

if(TARGET libzip::zip)
    espalier_library(zip SOURCES archive.cpp archive.h PUBLIC espalier::pack_reader PRIVATE fmt::fmt libzip::zip)

    espalier_library(pack
        SOURCES
            read.cpp read.h
            writing/write.cpp writing/write.h
            writing/arrangements.cpp writing/arrangements.h
            writing/image_memory.cpp writing/image_memory.h
            writing/merged_json.cpp writing/merged_json.h
        PUBLIC espalier::picture espalier::zip
        PRIVATE fmt::fmt)
endif()

find_package(libzip REQUIRED)

espalier_library(pack
    SOURCES
        archive.cpp archive.h
        arrangements.cpp arrangements.h
        entries_json.cpp entries_json.h
        finished.cpp finished.h
        names.h
        read.cpp read.h
        write.cpp write.h
    PUBLIC espalier::content espalier::picture
    PRIVATE fmt::fmt  libzip::zip)

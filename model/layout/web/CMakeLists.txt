espalier_library(web_layout
    SOURCES
        arrange.cpp
        draw.cpp
        web.h
    PUBLIC espalier::layout
)

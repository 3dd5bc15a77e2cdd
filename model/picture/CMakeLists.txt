espalier_library(picture
    SOURCES
        describe.cpp
        drag_route.cpp
        memento.cpp
        packed.cpp
        packed.h
        picture.cpp
        picture.h
        pin_problems.cpp
        saved.cpp
        saved.h
        sheet.cpp
        sheet.h
        tree.h
    PUBLIC espalier::content espalier::layout
    PRIVATE fmt::fmt
)

espalier_library(picture
    SOURCES
        describe.cpp
        discipline_graph.cpp discipline_graph.h
        drag_route.cpp
        engine.cpp engine.h
        focus.cpp focus.h
        memento.cpp
        picture.cpp picture.h
        pin_problems.cpp
        tree.cpp tree.h
        tree_layout.cpp tree_layout.h
        saved/revision.cpp saved/revision.h
        saved/row_labels.cpp saved/row_labels.h
        saved/saved_arrangements.cpp saved/saved_arrangements.h
        saved/syntax.h
    PUBLIC espalier::content espalier::layout
    PRIVATE espalier::web_layout fmt::fmt
)

espalier_test(painting GUI
    SOURCES
        icons_test.cpp
        ink_test.cpp
        looks_test.cpp
        poster_test.cpp
        shapes_test.cpp
        svg_icons_test.cpp
        tree_scene_test.cpp
    LIBRARIES
        espalier::formats
        espalier::mods
        espalier::painting
        espalier::picture
        espalier::shipping
        Qt6::Svg
)

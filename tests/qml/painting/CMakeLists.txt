espalier_test(painting GUI
    SOURCES
        icons_test.cpp
        ink_test.cpp
        looks_test.cpp
    LIBRARIES
        espalier::mods
        espalier::painting
        espalier::picture
)

espalier_test(skilltree GUI
    SOURCES
        shown_menu.cpp shown_menu.h
        skill_menu_test.cpp
    LIBRARIES
        espalier::mods
        espalier::preview
        espalier::skill_rules
)

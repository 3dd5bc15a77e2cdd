espalier_test(skilltree GUI
    SOURCES
        shown_menu.cpp shown_menu.h
        builds_test.cpp
        player_view_test.cpp
        skill_menu_test.cpp
        tree_view_test.cpp
    LIBRARIES
        espalier::documents
        espalier::mods
        espalier::preview
        espalier::preview_link
        espalier::skill_rules
)

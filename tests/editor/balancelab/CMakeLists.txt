espalier_test(balancelab GUI
    SOURCES balance_lab_test.cpp lab_mods.h lab_search_test.cpp ../../ui/user.cpp
    LIBRARIES espalier::balancelab espalier::documents espalier::preview espalier::scratch espalier::shell
)

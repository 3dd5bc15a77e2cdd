espalier_test(comparison GUI
    SOURCES comparing_test.cpp ../../ui/user.cpp
    LIBRARIES espalier::comparison espalier::preview espalier::scratch espalier::shell espalier::shipping
)

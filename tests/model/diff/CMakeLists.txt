espalier_test(diff
    SOURCES builds_test.cpp compared.h entries_test.cpp fields_test.cpp
    LIBRARIES espalier::diff espalier::mods espalier::shipping
)

espalier_test(balance
    SOURCES
        best_build_test.cpp
        brute_force.cpp brute_force.h
        studies_test.cpp
    LIBRARIES
        espalier::balance
        espalier::mods
        espalier::skill_rules
        fmt::fmt
)

espalier_test(layout
    SOURCES
        directions_test.cpp
        graphs.cpp graphs.h
        judge_test.cpp
        looks_test.cpp
        pins_test.cpp
        rules_test.cpp
        staying_test.cpp
        straight_lines_test.cpp
        support_test.cpp
        symmetry_test.cpp
    LIBRARIES espalier::layout_rules
)

espalier_test(content
    SOURCES
        formula_test.cpp links_test.cpp merge_test.cpp problems_test.cpp schema_test.cpp stat_fields_test.cpp
        text_test.cpp translations_test.cpp
    LIBRARIES espalier::mods)

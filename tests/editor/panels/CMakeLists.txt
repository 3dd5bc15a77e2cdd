espalier_test(panels GUI
    SOURCES
        balance_test.cpp
        driver.cpp driver.h
        field_editors_test.cpp
        inspector_bench.h
        inspector_test.cpp
        mending_test.cpp
        mods_test.cpp
        outline_test.cpp
        problems_test.cpp
        rule_forms_test.cpp
        text_editor_test.cpp
        translations_test.cpp
    LIBRARIES espalier::documents espalier::examples espalier::panels espalier::scratch
)

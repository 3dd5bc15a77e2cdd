espalier_test(spelllab GUI
    SOURCES spell_lab_test.cpp ../panels/driver.cpp
    LIBRARIES espalier::documents espalier::spelllab espalier::spells_page
)

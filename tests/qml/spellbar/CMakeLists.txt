espalier_test(spellbar GUI SOURCES spells_page_test.cpp LIBRARIES espalier::mods espalier::spells_page)

add_executable(record_spellbar record.cpp)
espalier_qt_settings(record_spellbar)
set_target_properties(record_spellbar PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(record_spellbar PRIVATE espalier::spells_page)

espalier_test(edit
    SOURCES edited.h entry_edits_test.cpp field_text_test.cpp patch_edits_test.cpp restore_entries_test.cpp
    LIBRARIES espalier::mods)

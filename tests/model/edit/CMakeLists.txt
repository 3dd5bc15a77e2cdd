espalier_test(edit
    SOURCES
        broken_references_test.cpp
        edited.h
        entry_edits_test.cpp
        field_text_test.cpp
        handles_test.cpp
        incremental_merge_test.cpp
        patch_edits_test.cpp
        patch_review_test.cpp
        restore_entries_test.cpp
        stat_edits_test.cpp
        translations_test.cpp
        typed_edits_test.cpp
        web_edits_test.cpp
    LIBRARIES espalier::check espalier::mods)

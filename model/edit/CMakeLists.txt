espalier_library(edit
    SOURCES
        checkpoint.cpp checkpoint.h
        entry_edits.h
        handles.cpp handles.h
        merge_cache.cpp merge_cache.h
        snapshot.cpp snapshot.h
        entries/entry_adder.cpp entries/entry_adder.h
        entries/move_entry.cpp
        entries/new_entries.cpp entries/new_entries.h
        entries/remove_entries.cpp
        entries/rename_entry.cpp
        entries/rename_placeholders.cpp entries/rename_placeholders.h
        entries/restore_entries.cpp entries/restore_entries.h
        fields/companion_fields.cpp fields/companion_fields.h
        fields/field_edits.cpp fields/field_edits.h
        fields/field_text.cpp fields/field_text.h
        fields/form_edits.cpp fields/form_edits.h
        fields/scaling.cpp fields/scaling.h
        fields/set_fields.cpp
        fields/stated_value.cpp fields/stated_value.h
        fields/typed_edits.cpp fields/typed_edits.h
        fixes/apply_fix.cpp
        fixes/broken_references.cpp fixes/broken_references.h fixes/broken_references_finding.cpp
        patches/patch_review.cpp patches/patch_review.h
        skills/clipboard.cpp skills/clipboard.h skills/clipboard_paste.cpp
        skills/link_edits.cpp skills/link_edits.h
        skills/skill_moves.cpp skills/skill_moves.h
        skills/table_update.cpp skills/table_update.h
        skills/ways_in.cpp skills/ways_in.h
        spells/pair_edits.cpp spells/pair_edits.h
        translations/set_translations.cpp
        translations/translation_upkeep.cpp translations/translation_upkeep.h
        translations/written_texts.cpp translations/written_texts.h
        web/geometry.cpp web/geometry.h
        web/web_edits.cpp web/web_edits.h
        writing/field_writer.cpp writing/field_writer.h writing/field_writer_lists.cpp writing/field_writer_patches.cpp
        writing/id_walk.cpp writing/id_walk.h
        writing/reference_rewriting.cpp writing/reference_rewriting.h
        writing/unknown_keys.cpp writing/unknown_keys.h
        writing/working_copy.cpp writing/working_copy.h writing/working_copy_ids.cpp
    PUBLIC espalier::content espalier::patches espalier::spell espalier::yaml
    PRIVATE espalier::base Threads::Threads)

# A library of its own, since it is the only check that the runtime needs.
espalier_library(cycles SOURCES skills/cycles.cpp skills/cycles.h PUBLIC espalier::progress PRIVATE fmt::fmt)

# Also one of its own, since the edits and the storage use it too.
espalier_library(patches
    SOURCES
        patches/base_changes.cpp patches/base_changes.h
        patches/baseline_file.cpp patches/baseline_file.h
        patches/listed_patch.h
        patches/normal_form.cpp patches/normal_form.h
        patches/patch_list.cpp patches/patch_list.h
        patches/replaced_values.cpp patches/replaced_values.h
    PUBLIC espalier::content
    PRIVATE fmt::fmt
)

espalier_library(check
    SOURCES
        check.cpp check.h
        wording.cpp wording.h
        builds/broken_builds.cpp builds/broken_builds.h
        builds/not_finite.cpp builds/not_finite.h
        builds/recording.cpp builds/recording.h
        builds/seen_by.cpp builds/seen_by.h
        skills/never_unlocked.cpp skills/never_unlocked.h
        skills/playthrough.cpp skills/playthrough.h
        skills/redundant_prerequisites.cpp skills/redundant_prerequisites.h
        skills/relaxation.cpp skills/relaxation.h
        skills/skill_search.cpp skills/skill_search.h
        skills/unreachable.cpp skills/unreachable.h
        skills/unreachable_reasons.cpp skills/unreachable_reasons.h
        slips/bad_placeholders.cpp slips/bad_placeholders.h
        slips/key_names.cpp slips/key_names.h
        slips/lost_values.cpp slips/lost_values.h
        slips/misspelt_names.cpp slips/misspelt_names.h
        slips/passages.cpp slips/passages.h
        slips/text_index.cpp slips/text_index.h
        spells/rule_revival.cpp spells/rule_revival.h
        spells/rule_words.cpp spells/rule_words.h
        spells/spell_blame.cpp spells/spell_blame.h
        spells/spell_evidence.cpp spells/spell_evidence.h
        spells/spell_problems.cpp spells/spell_problems.h
        spells/spell_tests.cpp spells/spell_tests.h
        spells/test_recording.cpp spells/test_recording.h
        spells/test_stats.cpp spells/test_stats.h
    PUBLIC espalier::content
    PRIVATE espalier::cycles espalier::patches espalier::picture espalier::spell_explorer espalier::stats fmt::fmt
)

espalier_library(check
    SOURCES
        check.cpp check.h
        cycles.cpp cycles.h
        never_unlocked.cpp never_unlocked.h
        playthrough.cpp playthrough.h
        redundant_prerequisites.cpp redundant_prerequisites.h
        skill_search.cpp skill_search.h
        spell_evidence.cpp spell_evidence.h
        spell_problems.cpp spell_problems.h
        spell_tests.cpp spell_tests.h
        terrain.cpp terrain.h
        unreachable.cpp unreachable.h
        wording.cpp wording.h
    PUBLIC espalier::content
    PRIVATE espalier::picture espalier::progress espalier::spell_content fmt::fmt
)

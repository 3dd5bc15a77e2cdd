espalier_test(spell
    SOURCES
        allocations.cpp allocations.h
        animated_bar_test.cpp
        element_look_test.cpp
        explorer_test.cpp
        instant_bar_test.cpp
        tables.cpp tables.h
        two_bars_test.cpp
    LIBRARIES espalier::spell_explorer
)
# In a batch the compiler would see these replacements of new and delete, and warn that they do not match.
set_source_files_properties(allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

espalier_test(casts
    SOURCES combinations_test.cpp systems_test.cpp
    LIBRARIES espalier::check espalier::mods espalier::skill_rules espalier::spell_combinations fmt::fmt
)

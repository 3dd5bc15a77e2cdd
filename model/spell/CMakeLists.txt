espalier_library(spell
    SOURCES
        animated_bar.cpp animated_bar.h
        element_look.cpp element_look.h
        from_content.cpp from_content.h
        instant_bar.cpp instant_bar.h
        spellbar.cpp spellbar.h
        animation/animation.h
        animation/animation_graph.cpp animation/animation_graph.h
        animation/choreography.cpp animation/choreography.h
        animation/stage.cpp animation/stage.h
        animation/timing.cpp animation/timing.h
        rules/bar.h
        rules/definition.h
        rules/hash.h
        rules/matching.cpp rules/matching.h
        rules/rule_table.cpp rules/rule_table.h
        rules/work.h
    PUBLIC espalier::content
    PRIVATE fmt::fmt)

espalier_library(spell_explorer
    SOURCES
        explorer/bar_queue.cpp explorer/bar_queue.h
        explorer/explorer.cpp explorer/explorer.h
        explorer/reachable_bars.cpp explorer/reachable_bars.h
    PUBLIC espalier::spell)

if(ESPALIER_BUILD_EDITOR)
    espalier_library(spell_combinations
        SOURCES
            combinations/combinations.cpp combinations/combinations.h
            combinations/combinations_csv.cpp combinations/combinations_csv.h
            combinations/dominance.cpp combinations/dominance.h
            combinations/row_filter.cpp combinations/row_filter.h
            combinations/row_order.cpp combinations/row_order.h
            combinations/spread.cpp combinations/spread.h
        PUBLIC espalier::spell_explorer espalier::stats
        PRIVATE espalier::delimited fmt::fmt)
endif()

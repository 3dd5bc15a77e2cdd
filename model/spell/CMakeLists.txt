espalier_library(spell SOURCES
    animated_bar.cpp animated_bar.h
    animation.h
    animation_graph.cpp animation_graph.h
    bar.h
    bar_queue.cpp bar_queue.h
    choreography.cpp choreography.h
    definition.h
    explorer.cpp explorer.h
    hash.h
    instant_bar.cpp instant_bar.h
    rule_table.cpp rule_table.h
    spellbar.cpp spellbar.h
    stage.cpp stage.h
    timing.cpp timing.h
    PRIVATE espalier::content
)

espalier_library(spell_content SOURCES from_content.cpp from_content.h PUBLIC espalier::content espalier::spell)

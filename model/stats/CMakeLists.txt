# A library of its own, since descriptions need it and know nothing of a player.
espalier_library(amounts SOURCES amounts.cpp amounts.h stat_text.cpp stat_text.h PUBLIC espalier::content PRIVATE fmt::fmt)

espalier_library(stats
    SOURCES
        build_code.cpp build_code.h
        cast_stats.cpp cast_stats.h
        code_bits.cpp code_bits.h
        replay.cpp replay.h
        sheet.cpp sheet.h
        stat_graph.cpp stat_graph.h
        supplies.cpp supplies.h
    PUBLIC espalier::amounts espalier::progress
    PRIVATE fmt::fmt
)
target_link_libraries(espalier_progress PRIVATE espalier::amounts)

espalier_library(progress
    SOURCES
        cheapest_path.cpp cheapest_path.h
        description.cpp description.h
        holdings.cpp holdings.h
        obstacle.cpp obstacle.h
        openings.cpp openings.h
        progress.cpp progress.h
        reach.cpp reach.h
        respec.cpp respec.h
        rulebook.cpp rulebook.h
        saved_progress.cpp saved_progress.h
        costs/ancestry.cpp costs/ancestry.h
        costs/total_cost.cpp costs/total_cost.h
        search/dead_end.h
        search/fillers.cpp search/fillers.h
        search/floors.cpp search/floors.h
        search/outset.cpp search/outset.h
        search/playthrough.cpp search/playthrough.h
        search/route_planning.cpp search/route_search.cpp search/route_search.h
    PUBLIC espalier::content
    PRIVATE fmt::fmt
)

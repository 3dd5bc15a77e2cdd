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
        costs/route_search.cpp costs/route_search.h
        costs/spending.cpp costs/spending.h
        costs/total_cost.cpp costs/total_cost.h
    PUBLIC espalier::content
    PRIVATE fmt::fmt
)

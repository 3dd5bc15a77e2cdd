find_package(PkgConfig REQUIRED)
pkg_check_modules(Clp REQUIRED IMPORTED_TARGET clp)

espalier_library(balance
    SOURCES
        best_build.cpp best_build.h
        studies.cpp studies.h
        objective/estimator.cpp objective/estimator.h
        objective/interval.cpp objective/interval.h
        objective/objective.cpp objective/objective.h
        program/ascent.cpp program/ascent.h
        program/program.h
        program/translation.cpp program/translation.h
        search/branch_and_cut.cpp search/branch_and_cut.h
        search/branching.cpp search/branching.h
        search/connection_cuts.cpp search/connection_cuts.h
        search/incumbent.cpp search/incumbent.h
        search/linear_program.cpp search/linear_program.h
        search/relaxation.cpp search/relaxation.h
        search/tree_search.cpp search/tree_search.h
    PUBLIC espalier::stats
    PRIVATE fmt::fmt PkgConfig::Clp
)

espalier_library(diff
    SOURCES
        build_changes.cpp build_changes.h
        compare.cpp compare.h
        difference.h
        field_changes.cpp field_changes.h
        link_changes.cpp link_changes.h
        matching.cpp matching.h
        order.cpp order.h
        report.cpp report.h
        value_changes.cpp value_changes.h
        wording.cpp wording.h
    PUBLIC espalier::content
    PRIVATE espalier::check espalier::edit espalier::stats fmt::fmt
)

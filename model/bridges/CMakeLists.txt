espalier_library(delimited SOURCES delimited.cpp delimited.h PUBLIC tl::expected)

espalier_library(bridges
    SOURCES
        csv.h csv_cells.cpp csv_cells.h csv_export.cpp csv_import.cpp
        formats.cpp formats.h
        losses.cpp losses.h
        puffish.cpp puffish.h puffish_category.cpp puffish_category.h
        roster.cpp roster.h
        sheet.cpp sheet.h
        tier_order.cpp tier_order.h
        unreal.cpp unreal.h unreal_rows.h
    PUBLIC espalier::delimited espalier::pack
    PRIVATE espalier::edit espalier::progress espalier::yaml fmt::fmt nlohmann_json::nlohmann_json)

espalier_library(delimited
    SOURCES csv/delimited/auto_format.cpp csv/delimited/auto_format.h csv/delimited/cell_text.cpp csv/delimited/cell_text.h csv/delimited/delimited.cpp csv/delimited/delimited.h
    PUBLIC tl::expected
    PRIVATE espalier::content)

espalier_library(bridges
    SOURCES
        format.h
        formats.cpp formats.h
        losses.cpp losses.h

        csv/csv.h csv/csv_export.cpp csv/csv_import.cpp
        csv/data_cells.cpp csv/data_cells.h
        csv/later_columns.cpp csv/later_columns.h
        csv/named_entries.cpp csv/named_entries.h
        csv/row_ids.cpp csv/row_ids.h
        csv/sheet.cpp csv/sheet.h
        csv/sheet_numbers.cpp csv/sheet_numbers.h
        csv/sheet_problems.cpp csv/sheet_problems.h
        csv/skill_index.cpp csv/skill_index.h
        csv/tier_order.cpp csv/tier_order.h
        csv/workbooks.cpp csv/workbooks.h

        espack/espack.h espack/espack_export.cpp

        puffish/category.cpp puffish/category.h
        puffish/puffish.h puffish/puffish_export.cpp

        unreal/unreal.h unreal/unreal_export.cpp unreal/unreal_rows.h

        web/page_pack.cpp web/page_pack.h
        web/web.h web/web_export.cpp
    PUBLIC espalier::delimited espalier::pack
    PRIVATE espalier::edit espalier::progress espalier::yaml fmt::fmt nlohmann_json::nlohmann_json)

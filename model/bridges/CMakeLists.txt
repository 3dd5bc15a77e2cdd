espalier_library(delimited
    SOURCES csv/delimited/auto_format.cpp csv/delimited/auto_format.h csv/delimited/cell_text.cpp csv/delimited/cell_text.h csv/delimited/delimited.cpp csv/delimited/delimited.h
    PUBLIC tl::expected
    PRIVATE espalier::content)

espalier_library(bridges
    SOURCES
        format.h
        formats.cpp formats.h
        losses.cpp losses.h

        csv/csv.h
        csv/csv_export.cpp
        csv/new_mod.cpp csv/new_mod.h
        csv/other_rows.cpp csv/other_rows.h
        csv/sheet.cpp csv/sheet.h
        csv/sheet_import.cpp csv/sheet_import.h
        csv/sheet_numbers.cpp csv/sheet_numbers.h
        csv/sheet_problems.cpp csv/sheet_problems.h
        csv/sheet_report.cpp csv/sheet_report.h
        csv/workbooks.cpp csv/workbooks.h
        csv/columns/column_guesses.cpp csv/columns/column_guesses.h
        csv/columns/heading_hints.cpp csv/columns/heading_hints.h
        csv/columns/headings.cpp csv/columns/headings.h
        csv/columns/other_meanings.cpp csv/columns/other_meanings.h
        csv/conditions/condition_reader.cpp csv/conditions/condition_reader.h
        csv/conditions/near_names.cpp csv/conditions/near_names.h
        csv/conditions/thresholds.cpp csv/conditions/thresholds.h
        csv/rows/data_cells.cpp csv/rows/data_cells.h
        csv/rows/known_entries.cpp csv/rows/known_entries.h
        csv/rows/named_entries.cpp csv/rows/named_entries.h
        csv/rows/row_fields.cpp csv/rows/row_fields.h
        csv/rows/row_groups.cpp csv/rows/row_groups.h
        csv/rows/row_ids.cpp csv/rows/row_ids.h
        csv/rows/skill_index.cpp csv/rows/skill_index.h
        csv/rows/skill_table.cpp csv/rows/skill_table.h
        csv/rows/tier_order.cpp csv/rows/tier_order.h

        espack/espack.h espack/espack_export.cpp

        puffish/export/category.cpp puffish/export/category.h
        puffish/export/old_faults.cpp
        puffish/export/passed_data.cpp puffish/export/passed_data.h
        puffish/export/puffish_export.cpp
        puffish/export/revised_category.cpp puffish/export/revised_category.h
        puffish/export/revised_connections.cpp puffish/export/revised_connections.h
        puffish/export/revised_definition.cpp puffish/export/revised_definition.h
        puffish/export/rule_losses.cpp puffish/export/rule_losses.h
        puffish/gson/gson.h
        puffish/gson/gson_read.cpp
        puffish/gson/gson_write.cpp
        puffish/import/category_notes.cpp puffish/import/category_notes.h
        puffish/import/discovery.cpp puffish/import/discovery.h
        puffish/import/mod_writer.cpp puffish/import/mod_writer.h
        puffish/import/puffish_import.cpp
        puffish/import/stat_entries.cpp puffish/import/stat_entries.h
        puffish/original.cpp puffish/original.h
        puffish/puffish.h
        puffish/reading/category_files.cpp puffish/reading/category_files.h
        puffish/reading/definition.cpp puffish/reading/definition.h
        puffish/reading/rewards.cpp puffish/reading/rewards.h
        puffish/reading/text_components.cpp puffish/reading/text_components.h
        puffish/unique_ids.h

        unreal/unreal.h unreal/unreal_export.cpp unreal/unreal_rows.h

        web/page_pack.cpp web/page_pack.h
        web/web.h web/web_export.cpp
    PUBLIC espalier::delimited espalier::edit espalier::pack
    PRIVATE espalier::base espalier::check espalier::progress espalier::stats espalier::yaml fmt::fmt nlohmann_json::nlohmann_json)

add_subdirectory(freeciv)

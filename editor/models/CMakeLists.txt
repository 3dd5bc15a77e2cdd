espalier_library(models QT
    SOURCES
        balance_columns.cpp balance_columns.h
        balance_model.cpp balance_model.h
        entry_table_model.cpp entry_table_model.h
        inspector_model.cpp inspector_model.h
        mods_model.cpp mods_model.h
        outline_model.cpp outline_model.h
        patches_model.cpp patches_model.h
        plain_text.h
        problems_model.cpp problems_model.h
        translations_model.cpp translations_model.h
        base/cell.cpp base/cell.h
        base/cell_filter.cpp base/cell_filter.h
        base/document_model.cpp base/document_model.h
        base/keyed_model.cpp base/keyed_model.h
        base/keyed_update.cpp base/keyed_update.h
        base/sheet_model.h
        fields/candidate_model.cpp fields/candidate_model.h
        fields/data_keys.cpp fields/data_keys.h
        fields/entry_names.cpp fields/entry_names.h
        fields/field_groups.cpp fields/field_groups.h
        fields/field_labels.cpp fields/field_labels.h
        fields/field_model.cpp fields/field_model.h
        fields/formula_help.cpp fields/formula_help.h
        fields/icons_model.cpp fields/icons_model.h
        fields/value_labels.cpp fields/value_labels.h
        typing/cell_typing.cpp typing/cell_typing.h
        typing/provisional_id.cpp typing/provisional_id.h
        typing/typed_fields.cpp typing/typed_fields.h
    PUBLIC espalier::document espalier::progress Qt6::Gui
    PRIVATE espalier::painting espalier::stats)

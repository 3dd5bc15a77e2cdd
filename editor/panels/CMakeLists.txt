espalier_library(panels QT
    SOURCES
        balance_panel.cpp balance_panel.h
        balance_workspace.cpp balance_workspace.h
        entries_panel.cpp entries_panel.h
        inspector_panel.cpp inspector_panel.h
        mods_panel.cpp mods_panel.h
        outline_panel.cpp outline_panel.h
        panel.cpp panel.h
        patches_panel.cpp patches_panel.h
        problems_panel.cpp problems_panel.h
        editors/completing_edit.cpp editors/completing_edit.h
        editors/editor_popup.cpp editors/editor_popup.h
        editors/field_delegate.cpp editors/field_delegate.h
        editors/field_editor.cpp editors/field_editor.h
        editors/formula_edit.cpp editors/formula_edit.h
        editors/icon_picker.cpp editors/icon_picker.h
        editors/key_edit.h
        editors/mending_popup.cpp editors/mending_popup.h
        editors/record_inputs.cpp editors/record_inputs.h
        editors/record_shape.cpp editors/record_shape.h
        editors/records_popup.cpp editors/records_popup.h
        editors/scale_popup.cpp editors/scale_popup.h
        views/axis_ticks.cpp views/axis_ticks.h
        views/cell_blocks.cpp views/cell_blocks.h
        views/cell_delegate.cpp views/cell_delegate.h
        views/combo_choices.cpp views/combo_choices.h
        views/editing_view.h
        views/entry_table_view.cpp views/entry_table_view.h
        views/frozen_column.cpp views/frozen_column.h
        views/inspector_view.cpp views/inspector_view.h
        views/selection_link.cpp views/selection_link.h
        views/sheet_view.cpp views/sheet_view.h
        text_editor.cpp text_editor.h
        translations_panel.cpp translations_panel.h
        views/view_actions.cpp views/view_actions.h
        views/view_support.cpp views/view_support.h
    PUBLIC espalier::input espalier::models Qt6::Widgets
    PRIVATE espalier::delimited espalier::painting)

espalier_library(shell QT
    SOURCES
        canvas_seat.cpp canvas_seat.h
        docks.cpp docks.h
        main_window.cpp main_window.h
        workbench.cpp workbench.h
        workspaces.cpp workspaces.h
        commands/actions.cpp commands/actions.h
        commands/compare_commands.cpp commands/compare_commands.h
        commands/export_commands.cpp commands/export_commands.h
        commands/history_actions.cpp commands/history_actions.h
        commands/last_export.cpp commands/last_export.h
        commands/menus.cpp commands/menus.h
        commands/open_commands.cpp commands/open_commands.h
        commands/save_commands.cpp commands/save_commands.h
        commands/tool_bar.cpp commands/tool_bar.h
        commands/typing.cpp commands/typing.h
        dialogs/dialogs.cpp dialogs/dialogs.h
        dialogs/fuzzy_match.cpp dialogs/fuzzy_match.h
        dialogs/help.cpp dialogs/help.h
        dialogs/new_mod_dialog.cpp dialogs/new_mod_dialog.h
        dialogs/pick_lists.cpp dialogs/pick_lists.h
        dialogs/quick_picker.cpp dialogs/quick_picker.h
        feedback/activity.cpp feedback/activity.h
        feedback/banner.cpp feedback/banner.h
        feedback/base_change_alert.cpp feedback/base_change_alert.h
        feedback/feedback.cpp feedback/feedback.h
        feedback/question.cpp feedback/question.h
        feedback/recovery_offer.cpp feedback/recovery_offer.h
        feedback/summary_bar.cpp feedback/summary_bar.h
        feedback/toast.cpp feedback/toast.h
        sheet/column_header.cpp sheet/column_header.h
        sheet/picture_view.cpp sheet/picture_view.h
        sheet/sheet_dialog.cpp sheet/sheet_dialog.h
        sheet/sheet_preview.cpp sheet/sheet_preview.h
        sheet/sheet_table.cpp sheet/sheet_table.h
        style/appearance.cpp style/appearance.h
        style/flat_style.cpp style/flat_style.h
        style/themed_icon.cpp style/themed_icon.h
        welcome/card_button.cpp welcome/card_button.h
        welcome/known_mods.cpp welcome/known_mods.h
        welcome/welcome_page.cpp welcome/welcome_page.h
    PUBLIC
        espalier::document
        Qt6::Widgets
    PRIVATE
        espalier::balancelab
        espalier::canvas
        espalier::check
        espalier::comparison
        espalier::painting
        espalier::panels
        espalier::preview
        espalier::preview_link
        espalier::spelllab
        espalier::yaml
        Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
qt_add_resources(espalier_shell shell PREFIX /shell FILES ${icons} espalier.svg)

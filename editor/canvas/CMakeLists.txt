espalier_library(canvas QT
    SOURCES
        canvas.cpp canvas.h
        canvas_view.cpp canvas_view.h
        changes/change_layers.cpp changes/change_layers.h
        changes/change_marks.cpp changes/change_marks.h
        changes/change_signs.cpp changes/change_signs.h
        changes/comparison.h
        changes/comparison_bar.cpp changes/comparison_bar.h
        commands/canvas_commands.cpp commands/canvas_commands.h
        commands/skill_clipboard.cpp commands/skill_clipboard.h
        commands/tree_edits.cpp commands/tree_edits.h
        commands/web_commands.cpp
        commands/web_edits.cpp commands/web_edits.h
        gestures/band_gesture.cpp gestures/band_gesture.h
        gestures/dragged_link.cpp gestures/dragged_link.h
        gestures/gesture.h
        gestures/landing.cpp gestures/landing.h
        gestures/link_gestures.cpp gestures/link_gestures.h
        gestures/pan_gesture.h
        gestures/skill_gesture.cpp gestures/skill_gesture.h
        heat.h
        scene/camera.cpp scene/camera.h
        scene/focus.cpp scene/focus.h
        scene/glide.cpp scene/glide.h
        scene/highlights.cpp scene/highlights.h
        scene/hit.cpp scene/hit.h
        scene/layers.cpp scene/layers.h
        scene/lineage.cpp scene/lineage.h
        scene/search.cpp scene/search.h
        scene/shown_tree.cpp scene/shown_tree.h
        scene/web_guide.cpp scene/web_guide.h
        tools/keyboard_tool.cpp tools/keyboard_tool.h
        tools/pointer_tool.cpp tools/pointer_tool.h
        tools/tip_tool.cpp tools/tip_tool.h
        tools/tool.h
        tools/zoom_tool.cpp tools/zoom_tool.h
        widgets/discipline_tabs.cpp widgets/discipline_tabs.h
        widgets/focus_bar.cpp widgets/focus_bar.h
        widgets/heat_legend.cpp widgets/heat_legend.h
        widgets/hint_bar.cpp widgets/hint_bar.h
        widgets/minimap.cpp widgets/minimap.h
        widgets/name_editor.cpp widgets/name_editor.h
        widgets/overlay.cpp widgets/overlay.h
        widgets/search_bar.cpp widgets/search_bar.h
        widgets/web_buttons.cpp widgets/web_buttons.h
    PUBLIC espalier::diff espalier::document espalier::painting Qt6::Widgets
    PRIVATE espalier::input espalier::progress)

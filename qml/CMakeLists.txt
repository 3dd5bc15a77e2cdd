add_subdirectory(shared)

# The QML module Espalier.Preview: its bridges to the model, and its pages.
espalier_library(qml QT
    SOURCES
        bridge/icon_provider.cpp bridge/icon_provider.h
        bridge/keyed_list_model.cpp bridge/keyed_list_model.h
        bridge/player.cpp bridge/player.h
        bridge/preview.cpp bridge/preview.h
        bridge/skilltree/build_comparison.cpp bridge/skilltree/build_comparison.h
        bridge/skilltree/build_shelf.cpp bridge/skilltree/build_shelf.h
        bridge/skilltree/camera.cpp bridge/skilltree/camera.h
        bridge/skilltree/player_scene.cpp bridge/skilltree/player_scene.h
        bridge/skilltree/shown_tree.cpp bridge/skilltree/shown_tree.h
        bridge/skilltree/skill_menu.cpp bridge/skilltree/skill_menu.h
        bridge/skilltree/skill_search.cpp bridge/skilltree/skill_search.h
        bridge/skilltree/skill_words.cpp bridge/skilltree/skill_words.h
        bridge/skilltree/stat_list.cpp bridge/skilltree/stat_list.h
        bridge/skilltree/tree_picture.cpp bridge/skilltree/tree_picture.h
        bridge/spellbar/animation_chart.cpp bridge/spellbar/animation_chart.h
        bridge/spellbar/fix_log.cpp bridge/spellbar/fix_log.h
        bridge/spellbar/glow.cpp bridge/spellbar/glow.h
        bridge/spellbar/spell_driver.cpp bridge/spellbar/spell_driver.h
        bridge/spellbar/spell_keys.cpp bridge/spellbar/spell_keys.h
        bridge/spellbar/spell_playground.cpp bridge/spellbar/spell_playground.h
    PUBLIC
        Qt6::Quick
        espalier::painting
        espalier::picture
        espalier::progress
        espalier::spell
        espalier::stats
)
# The generated type registrations include the bridges by their bare names.
target_include_directories(espalier_qml PRIVATE bridge bridge/skilltree bridge/spellbar)

set_source_files_properties(controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
qt_add_qml_module(espalier_qml
    URI Espalier.Preview
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/Espalier/Preview
    IMPORT_PATH ${CMAKE_CURRENT_BINARY_DIR}
    DEPENDENCIES QtQuick
    NO_CACHEGEN
    QML_FILES
        PreviewRoot.qml
        controls/Chooser.qml
        controls/FlatButton.qml
        controls/LineField.qml
        controls/ModIcon.qml
        controls/PlainText.qml
        controls/Theme.qml
        controls/ThinScrollBar.qml
        skilltree/BuildComparison.qml
        skilltree/BuildsPanel.qml
        skilltree/ClosedTier.qml
        skilltree/DisciplineTabs.qml
        skilltree/MenuTools.qml
        skilltree/Pill.qml
        skilltree/PlayerBar.qml
        skilltree/SkillsPage.qml
        skilltree/SkillTile.qml
        skilltree/SkillToolTip.qml
        skilltree/SkillTreeView.qml
        skilltree/StatsPanel.qml
        skilltree/SupplyField.qml
        spellbar/BarView.qml
        spellbar/CastButton.qml
        spellbar/CastEffect.qml
        spellbar/ElementIcon.qml
        spellbar/FixList.qml
        spellbar/GraphTool.qml
        spellbar/InstantBarView.qml
        spellbar/KeyButton.qml
        spellbar/Orb.qml
        spellbar/OrbitView.qml
        spellbar/Puff.qml
        spellbar/SpellControls.qml
        spellbar/SpellScene.qml
        spellbar/SpellTools.qml
        spellbar/SpellsPage.qml
        spellbar/TimingTool.qml
        spellbar/ValueSlider.qml
        spellbar/When.qml
    RESOURCES
        spellbar/caster.svg
)

espalier_library(preview QT
    SOURCES preview_widget.cpp preview_widget.h
    PUBLIC espalier::qml Qt6::QuickWidgets
    PRIVATE espalier_qmlplugin
)

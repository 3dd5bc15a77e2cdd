import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

FocusScope {
    id: page

    enum View { Bar, Orbit, Both }

    required property Preview preview
    readonly property SpellPlayground playground: preview.spells
    readonly property SpellDriver driver: preview.spellDriver
    property int view: SpellsPage.Bar
    // Beside the scene if there is room, else below it.
    readonly property bool wide: width > 680 && width > height * 1.3
    readonly property bool graphing: tools.tool === SpellTools.Graph

    objectName: "spellsPage"
    focus: true

    function takes(event: var): bool {
        if (event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier))
            return false;
        return playground.elementForKey(event.key, event.text) >= 0 || playground.modeForKey(event.key, event.text) >= 0 || playground.isClearKey(event.key);
    }

    Keys.onShortcutOverride: event => event.accepted = page.takes(event)
    Keys.onPressed: event => {
        event.accepted = page.takes(event);
        if (!event.accepted || event.isAutoRepeat)
            return;
        const element = page.playground.elementForKey(event.key, event.text);
        const mode = page.playground.modeForKey(event.key, event.text);
        if (element >= 0)
            page.driver.press(element);
        else if (mode >= 0)
            page.driver.cast(mode);
        else
            page.driver.clear();
    }

    FrameAnimation {
        readonly property bool spinning: scene.showsOrbit && page.playground.instantBar.length > 0
        readonly property bool busy: !page.playground.atRest || page.driver.playing || page.driver.stressing

        running: page.visible && page.preview.shown && !page.driver.paused && (busy || spinning)
        onTriggered: page.driver.tick(frameTime)
    }

    Flickable {
        id: scroller

        anchors.fill: parent
        contentHeight: Math.max(height, page.wide ? switches.height + scene.implicitHeight : switches.height + scene.implicitHeight + tools.implicitHeight)
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        clip: interactive
        T.ScrollBar.vertical: ThinScrollBar {}

        // Holds the focus while no button does, so that Space casts.
        MouseArea {
            id: backdrop

            anchors.fill: parent
            focus: true
            onPressed: backdrop.forceActiveFocus()
        }

        Flow {
            id: switches

            width: scene.width
            padding: 6
            spacing: 4

            FlatButton {
                objectName: "barView"
                text: qsTr("Bar")
                flat: true
                checked: page.view === SpellsPage.Bar
                onClicked: page.view = SpellsPage.Bar
            }
            FlatButton {
                objectName: "orbitView"
                text: qsTr("Orbit")
                flat: true
                checked: page.view === SpellsPage.Orbit
                onClicked: page.view = SpellsPage.Orbit
            }
            FlatButton {
                objectName: "bothViews"
                text: qsTr("Both")
                flat: true
                checked: page.view === SpellsPage.Both
                onClicked: page.view = SpellsPage.Both
            }
            FlatButton {
                objectName: "followSkills"
                text: checked ? qsTr("☑ Follow the skill tree") : qsTr("☐ Follow the skill tree")
                flat: true
                checked: page.playground.followsSkills
                onClicked: page.playground.followsSkills = !page.playground.followsSkills
            }
            FlatButton {
                objectName: "recordTest"
                text: qsTr("Record as test")
                enabled: page.driver.hasSequence
                onClicked: page.driver.recordTest()
            }
        }

        SpellScene {
            id: scene

            objectName: "spellScene"
            y: switches.height
            width: page.wide ? Math.round(page.width * (page.graphing ? 0.38 : 0.5)) : page.width
            height: scroller.contentHeight - y - (page.wide ? 0 : tools.height)
            playground: page.playground
            driver: page.driver
            showsBar: page.view !== SpellsPage.Orbit
            showsOrbit: page.view !== SpellsPage.Bar
            showsInstantBar: tools.tool === SpellTools.Log
            // On a low page, the graph needs their room.
            showsStats: !page.graphing || page.wide || page.height > 520
        }

        SpellTools {
            id: tools

            readonly property real spare: page.height - switches.height

            x: page.wide ? scene.width : 0
            y: page.wide ? 0 : scroller.contentHeight - height
            width: page.width - x
            height: page.wide ? scroller.contentHeight : open ? Math.max(implicitHeight, Math.min(spare * (page.graphing ? 0.58 : 0.42), spare - scene.implicitHeight)) : implicitHeight
            playground: page.playground
            driver: page.driver
            alwaysOpen: page.wide
        }
    }
}

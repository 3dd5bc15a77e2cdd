pragma ComponentBehavior: Bound
import QtQuick
import Espalier.Preview

// The element keys, the stats of the cast that is ready, and the cast buttons.
Column {
    id: controls

    required property SpellPlayground playground
    required property SpellDriver driver
    property bool showsStats: true
    readonly property real room: width - 16
    readonly property var readySpells: playground.readySpells
    // The mode whose button is pointed at or has the focus, else the main one.
    property int shownMode: 0
    readonly property var lastCast: playground.lastCast
    // A cast empties the bar at once, so its stats stay for as long as its name does.
    readonly property bool showsLastCast: playground.castProgress < 1 && playground.instantBar.length === 0
    readonly property var stats: (showsLastCast ? lastCast.stats : playground.readyStats[Math.min(shownMode, playground.modes.length - 1)]) ?? []

    spacing: 5
    bottomPadding: 8

    Grid {
        id: keyGrid

        readonly property int count: keys.count
        // Room for names such as Backspace.
        readonly property int widest: Array.from(controls.playground.keys).some(look => look.key.length > 4) ? 80 : 38

        anchors.horizontalCenter: parent.horizontalCenter
        columns: Math.max(1, Math.min(count, Math.floor((controls.room + spacing) / (widest + spacing))))
        spacing: 3

        Repeater {
            id: keys

            model: controls.playground.keys

            KeyButton {
                required property var modelData

                look: modelData
                width: Math.min(implicitWidth, keyGrid.widest)
                playground: controls.playground
                onPressed: controls.driver.press(modelData.index)
            }
        }
    }
    Grid {
        id: statGrid

        readonly property int count: controls.stats.length
        readonly property real cell: Math.min(104, controls.room / columns)

        anchors.horizontalCenter: parent.horizontalCenter
        visible: controls.showsStats && count > 0
        columns: Math.max(1, Math.min(count, Math.floor(controls.room / 64)))

        Repeater {
            model: statGrid.count

            Column {
                id: figure

                required property int index
                readonly property var stat: controls.stats[index] ?? ({})

                objectName: "castStat"
                width: statGrid.cell

                PlainText {
                    width: parent.width
                    text: figure.stat.text ?? ""
                    color: figure.stat.changed ? "#ffe19a" : "#9ea3cf"
                    elide: Text.ElideRight
                    maximumLineCount: 1
                    font.bold: true
                    font.pixelSize: Theme.largeFont
                    horizontalAlignment: Text.AlignHCenter
                }
                PlainText {
                    width: parent.width
                    text: figure.stat.name ?? ""
                    color: "#a9aed8"
                    elide: Text.ElideRight
                    maximumLineCount: 1
                    font.pixelSize: 10
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
    Grid {
        id: casts

        anchors.horizontalCenter: parent.horizontalCenter
        columns: Math.max(1, Math.min(modes.count + 1, Math.floor((controls.room + spacing) / (88 + spacing))))
        spacing: 4

        readonly property real cell: Math.min(132, (controls.room + spacing) / columns - spacing)

        Repeater {
            id: modes

            model: controls.playground.modes

            CastButton {
                required property int index
                required property var modelData
                readonly property string key: modelData.key || qsTr("Click")
                readonly property bool pointedAt: hovered || visualFocus

                objectName: "cast:" + modelData.id
                width: casts.cell
                text: controls.readySpells[index] || modelData.name || qsTr("Cast")
                hint: lit && modelData.name ? key + " · " + modelData.name : key
                lit: Boolean(controls.readySpells[index])
                onClicked: controls.driver.cast(index)
                onPointedAtChanged: {
                    if (pointedAt || controls.shownMode === index)
                        controls.shownMode = pointedAt ? index : 0;
                }
            }
        }
        CastButton {
            objectName: "clearBar"
            width: casts.cell
            text: qsTr("Clear")
            hint: controls.playground.clearKey || qsTr("Click")
            onClicked: controls.driver.clear()
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

// The player's stats. A click on one shows what it comes from.
ListView {
    id: sheet

    required property StatList stats

    objectName: "stats"
    model: stats
    clip: true
    cacheBuffer: 0
    topMargin: 4
    bottomMargin: 4
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Stats")
    T.ScrollBar.vertical: ThinScrollBar {}

    delegate: T.AbstractButton {
        id: row

        required property string key
        required property string label
        required property string amount
        required property string changed
        required property bool isSource
        required property bool opened

        objectName: "stat " + key
        width: sheet.width
        height: Math.max(isSource ? 18 : 24, name.height + 4)
        hoverEnabled: !isSource
        focusPolicy: Qt.NoFocus
        Accessible.name: `${label} ${amount}`
        onClicked: if (!isSource) sheet.stats.toggle(key)

        background: Rectangle {
            color: row.hovered || row.activeFocus ? Theme.mix(Theme.base, Theme.text, 0.08) : row.changed !== "" ? Theme.mix(Theme.base, Theme.change, 0.12) : "transparent"
        }

        PlainText {
            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            visible: !row.isSource
            text: row.opened ? "▾" : "▸"
            color: Theme.mutedText
        }
        PlainText {
            id: name

            x: row.isSource ? 30 : 22
            anchors.verticalCenter: parent.verticalCenter
            width: values.x - x - Theme.gap
            text: row.label
            color: row.isSource ? Theme.mutedText : Theme.text
            font.pixelSize: row.isSource ? Theme.smallFont : Theme.normalFont
            wrapMode: Text.Wrap
            maximumLineCount: row.isSource ? 3 : 1
            elide: Text.ElideRight
        }
        Row {
            id: values

            x: row.width - width - 12
            anchors.verticalCenter: parent.verticalCenter
            spacing: 4

            PlainText {
                text: row.amount
                color: name.color
                font.pixelSize: name.font.pixelSize
                font.bold: !row.isSource && row.changed === ""
            }
            PlainText {
                visible: row.changed !== ""
                text: "→ " + row.changed
                color: Theme.change
                font.bold: true
            }
        }
    }
}

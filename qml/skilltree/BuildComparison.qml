pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

// The player and some saved builds, a column each.
Rectangle {
    id: table

    required property BuildShelf shelf
    readonly property int columns: shelf.comparedNames.length + 1
    readonly property real columnWidth: Math.floor(Math.min(150, (width - 120) / columns))
    readonly property real labelWidth: Math.min(220, width - columns * columnWidth - 12)

    objectName: "comparison"
    color: Theme.base

    FlatButton {
        objectName: "stopComparing"
        x: 4
        y: 4
        text: qsTr("‹ Tree")
        flat: true
        onClicked: table.shelf.stopComparing()
    }
    Row {
        x: table.labelWidth

        Repeater {
            model: [qsTr("Now"), ...table.shelf.comparedNames]

            Cell {
                required property string modelData

                height: 34
                text: modelData
                font.bold: true
            }
        }
    }
    ListView {
        id: list

        anchors.fill: parent
        anchors.topMargin: 34
        model: table.shelf.comparison
        clip: true
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ThinScrollBar {}

        delegate: Rectangle {
            id: row

            required property int position
            required property string label
            required property bool isHeading
            required property var cells
            required property var differences

            objectName: "compared " + label
            width: list.width
            height: differences.some(difference => difference !== "") ? 34 : 23
            color: isHeading ? Theme.window : position % 2 === 0 ? Theme.raised : "transparent"

            PlainText {
                x: Theme.gap
                y: 4
                width: row.isHeading ? row.width : table.labelWidth - x
                text: row.label
                color: row.isHeading ? Theme.gold : Theme.text
                elide: Text.ElideRight
            }
            Repeater {
                model: row.cells.length

                Column {
                    id: column

                    required property int index

                    x: table.labelWidth + index * table.columnWidth
                    y: 4

                    Cell {
                        text: row.cells[column.index] ?? ""
                    }
                    Cell {
                        visible: text !== ""
                        text: row.differences[column.index] ?? ""
                        color: Theme.accent
                        font.pixelSize: 10
                    }
                }
            }
        }
    }

    component Cell: PlainText {
        width: table.columnWidth
        leftPadding: 6
        horizontalAlignment: Text.AlignRight
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

// A list to pick from, over the whole of its parent. The model has the roles of choiceRoles().
FocusScope {
    id: chooser

    property alias model: list.model
    property real listWidth: 250
    property rect origin
    property Item opener: null

    signal picked(string key)

    // Beside an area of an item, to which the focus goes back.
    function open(item: Item, area: rect) {
        opener = item;
        origin = item.mapToItem(chooser, area);
        list.currentIndex = 0;
        visible = true;
        list.forceActiveFocus();
    }

    function close() {
        visible = false;
        opener.forceActiveFocus();
    }

    anchors.fill: parent
    visible: false
    Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Up, Qt.Key_Down, Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space, Qt.Key_Escape].includes(event.key)
    Keys.onEscapePressed: close()

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.AllButtons
        onPressed: chooser.close()
        onWheel: wheel => wheel.accepted = true
    }
    Rectangle {
        readonly property bool fitsBelow: chooser.origin.bottom + height + 8 <= chooser.height

        x: Math.round(Math.max(4, Math.min(chooser.origin.x + (chooser.origin.width - width) / 2, chooser.width - width - 4)))
        y: Math.round(Math.max(4, fitsBelow ? chooser.origin.bottom + 4 : chooser.origin.top - height - 4))
        width: chooser.listWidth
        height: Math.min(list.contentHeight + 8, chooser.height - 8)
        radius: Theme.radius
        color: Theme.window
        border.color: Theme.mix(Theme.base, Theme.text, 0.4)

        ListView {
            id: list

            anchors.fill: parent
            anchors.margins: 4
            clip: true
            focus: true
            cacheBuffer: 0
            boundsBehavior: Flickable.StopAtBounds
            Accessible.role: Accessible.PopupMenu
            T.ScrollBar.vertical: ThinScrollBar {}

            delegate: T.AbstractButton {
                id: choice

                required property int index
                required property string key
                required property string title
                required property string detail
                required property string effect
                required property bool chosen

                function pick() {
                    chooser.close();
                    chooser.picked(key);
                }

                objectName: "choice " + key
                width: list.width
                height: implicitContentHeight + 12
                padding: 6
                hoverEnabled: true
                Accessible.role: Accessible.MenuItem
                Accessible.name: title
                Keys.onReturnPressed: pick()
                Keys.onEnterPressed: pick()
                onClicked: pick()
                onHoveredChanged: if (hovered) list.currentIndex = index

                contentItem: Column {
                    spacing: 1

                    PlainText {
                        width: choice.availableWidth
                        text: choice.chosen ? "✓ " + choice.title : choice.title
                        font.bold: true
                        elide: Text.ElideRight
                    }
                    PlainText {
                        width: choice.availableWidth
                        visible: text !== ""
                        text: choice.detail
                        color: Theme.mutedText
                        font.pixelSize: Theme.smallFont
                        wrapMode: Text.Wrap
                    }
                    PlainText {
                        width: choice.availableWidth
                        visible: text !== ""
                        text: choice.effect
                        color: Theme.change
                        font.pixelSize: Theme.smallFont
                        wrapMode: Text.Wrap
                    }
                }
                background: Rectangle {
                    radius: Theme.radius - 2
                    color: list.currentIndex === choice.index ? Theme.mix(Theme.window, Theme.accent, 0.2) : "transparent"
                }
            }
        }
    }
}

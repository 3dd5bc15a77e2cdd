import QtQuick
import Espalier.Preview

// The search, and the switches of the panels.
Item {
    id: tools

    required property SkillMenu menu
    required property bool showsStats
    required property bool showsBuilds

    signal statsToggled
    signal buildsToggled

    height: 42

    LineField {
        id: search

        objectName: "search"
        anchors {
            left: parent.left
            right: switches.left
            margins: Theme.gap
            verticalCenter: parent.verticalCenter
        }
        rightPadding: matches.width + 14
        placeholderText: qsTr("Search")
        onTextChanged: tools.menu.search = text
        onAccepted: tools.menu.goToNextMatch()
        Keys.onEscapePressed: clear()

        PlainText {
            id: matches

            objectName: "matches"
            x: search.width - width - 7
            anchors.verticalCenter: parent.verticalCenter
            text: search.text.trim() === "" ? "" : qsTr("%1 found").arg(tools.menu.matchCount)
            color: tools.menu.matchCount > 0 ? Theme.mutedText : Theme.danger
            font.pixelSize: Theme.smallFont
        }
    }
    Row {
        id: switches

        anchors {
            right: parent.right
            margins: Theme.gap
            verticalCenter: parent.verticalCenter
        }
        spacing: 2

        FlatButton {
            objectName: "showStats"
            visible: tools.menu.hasStats
            text: qsTr("Stats")
            flat: true
            checked: tools.showsStats
            onClicked: tools.statsToggled()
        }
        FlatButton {
            objectName: "showBuilds"
            text: tools.menu.hasStats || tools.menu.shelf.count > 0 ? qsTr("Builds") : "…"
            flat: true
            checked: tools.showsBuilds
            Accessible.name: qsTr("Builds")
            onClicked: tools.buildsToggled()
        }
        Pill {
            objectName: "brokenBuilds"
            anchors.verticalCenter: parent.verticalCenter
            visible: tools.menu.shelf.brokenCount > 0
            widest: 80
            text: qsTr("%1 broken").arg(tools.menu.shelf.brokenCount)
            textColor: Theme.base
            color: Theme.danger
            border.width: 0
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.line
    }
}

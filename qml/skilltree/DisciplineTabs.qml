pragma ComponentBehavior: Bound
import QtQuick
import Espalier.Preview

Item {
    id: tabs

    required property SkillMenu menu
    // Where names would not fit, tabs that have an icon show only that, but for the chosen one.
    readonly property bool crowded: list.count * 118 > width

    height: list.count > 0 ? 42 : 0

    Connections {
        target: tabs.menu

        function onDisciplineChanged() {
            list.positionViewAtIndex(tabs.menu.discipline, ListView.Contain);
        }
    }
    ListView {
        id: list

        anchors {
            fill: parent
            margins: 5
        }
        model: tabs.menu.disciplines
        orientation: ListView.Horizontal
        boundsBehavior: Flickable.StopAtBounds
        spacing: 2
        cacheBuffer: 0 // the pause before a buffer is filled upsets Qt 6.4's animation driver

        delegate: FlatButton {
            id: tab

            required property int index
            required property string disciplineId
            required property string name
            required property url iconUrl
            required property bool closed
            readonly property bool captioned: checked || `${iconUrl}` === "" || !tabs.crowded

            objectName: "tab " + disciplineId
            height: 32
            horizontalPadding: 7
            text: name
            flat: true
            checked: index === tabs.menu.discipline
            Accessible.role: Accessible.PageTab
            onClicked: tabs.menu.chooseDiscipline(disciplineId)

            contentItem: Row {
                spacing: 5
                opacity: tab.closed && !tab.checked ? 0.5 : 1

                ModIcon {
                    anchors.verticalCenter: parent.verticalCenter
                    width: 22
                    visible: present
                    source: tab.iconUrl
                }
                PlainText {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.min(implicitWidth, 150)
                    visible: tab.captioned
                    text: tab.name
                    elide: Text.ElideRight
                }
            }

            Pill {
                x: Math.max(-tab.x, Math.round((tab.width - width) / 2))
                y: tab.height + 2
                widest: 160
                visible: (tab.hovered || tab.visualFocus) && !tab.captioned
                text: tab.name
            }
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.line
    }
}

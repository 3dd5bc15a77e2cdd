import QtQuick
import Espalier.Preview

// The skill menu, as a player gets it.
FocusScope {
    id: page

    required property Preview preview
    readonly property SkillMenu menu: preview.skillMenu

    objectName: "skillsPage"
    focus: true

    DisciplineTabs {
        id: tabs

        z: 1
        width: parent.width
        menu: page.menu
    }
    Rectangle {
        id: notice

        anchors.top: tabs.bottom
        width: parent.width
        height: visible ? noticeText.height + Theme.gap : 0
        visible: page.menu.notice !== ""
        color: Theme.mix(Theme.base, Theme.gold, 0.18)

        PlainText {
            id: noticeText

            objectName: "notice"
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.gap
            text: page.menu.notice
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            maximumLineCount: 3
            elide: Text.ElideRight
        }
    }
    SkillTreeView {
        id: tree

        anchors {
            top: notice.bottom
            bottom: playerBar.top
        }
        width: parent.width
        menu: page.menu
        command: playerBar.command
        focus: true
    }
    PlayerBar {
        id: playerBar

        anchors.bottom: parent.bottom
        width: parent.width
        menu: page.menu
    }
    SkillToolTip {
        z: 2
        menu: page.menu
        tile: Qt.rect(page.menu.currentTile.x - tree.viewport.x, page.menu.currentTile.y - tree.viewport.y + tree.y, page.menu.currentTile.width, page.menu.currentTile.height)
        room: Qt.size(page.width, page.height)
        visible: tree.showsToolTip && page.menu.currentTile.width > 0
    }
}

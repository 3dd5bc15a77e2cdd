import QtQuick
import Espalier.Preview

// The skill menu, as a player gets it.
FocusScope {
    id: page

    required property Preview preview
    readonly property SkillMenu menu: preview.skillMenu
    readonly property bool wide: width >= 680
    // The sheet opens by itself where there is room, until the player says otherwise.
    property bool wantsStats: wide || height >= 560
    property bool showsBuilds: false
    readonly property bool showsStats: menu.hasStats && wantsStats && (wide || !showsBuilds)
    readonly property bool comparing: menu.shelf.comparedNames.length > 0

    objectName: "skillsPage"
    focus: true

    DisciplineTabs {
        id: tabs

        z: 1
        width: page.wide ? parent.width - tools.width : parent.width
        menu: page.menu
    }
    MenuTools {
        id: tools

        anchors.right: parent.right
        y: page.wide ? 0 : tabs.height
        width: page.wide ? 320 : parent.width
        height: !visible ? 0 : page.wide ? 42 : 36
        visible: page.menu.discipline >= 0
        menu: page.menu
        showsStats: page.showsStats
        showsBuilds: page.showsBuilds
        onStatsToggled: {
            page.wantsStats = !page.showsStats;
            page.showsBuilds = page.showsBuilds && page.wide;
        }
        onBuildsToggled: page.showsBuilds = !page.showsBuilds
    }
    Rectangle {
        id: notice

        anchors.top: tools.bottom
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
            bottomMargin: panels.visible && !page.wide ? panels.height : 0
        }
        width: panels.visible && page.wide ? panels.x : parent.width
        visible: !page.comparing
        menu: page.menu
        command: playerBar.command
        choosing: options.visible
        focus: true
    }
    BuildComparison {
        anchors.fill: tree
        visible: page.comparing
        shelf: page.menu.shelf
    }
    // Beside the tree, or else under it.
    Item {
        id: panels

        readonly property real room: playerBar.y - tree.y

        anchors {
            right: parent.right
            bottom: playerBar.top
        }
        width: page.wide ? 250 : parent.width
        height: page.wide ? room : Math.round(page.showsBuilds ? room * 0.62 : Math.min(room * 0.35, 24 * sheet.count + 9))
        visible: page.showsStats || page.showsBuilds
        clip: true

        StatsPanel {
            id: sheet

            width: parent.width
            height: !visible ? 0 : page.showsBuilds ? Math.min(24 * count + 8, Math.round(parent.height * 0.4)) : parent.height
            visible: page.showsStats
            stats: page.menu.stats
        }
        BuildsPanel {
            anchors {
                top: sheet.bottom
                bottom: parent.bottom
            }
            width: parent.width
            visible: page.showsBuilds
            shelf: page.menu.shelf
            hasStats: page.menu.hasStats

            Rectangle {
                width: parent.width
                height: 1
                visible: page.showsStats
                color: Theme.line
            }
        }
        Rectangle {
            width: page.wide ? 1 : parent.width
            height: page.wide ? parent.height : 1
            color: Theme.line
        }
    }
    PlayerBar {
        id: playerBar

        anchors.bottom: parent.bottom
        width: parent.width
        menu: page.menu
        onRespecWanted: button => respecs.open(button, Qt.rect(0, 0, button.width, button.height))
    }
    SkillToolTip {
        z: 2
        menu: page.menu
        tile: Qt.rect(tree.currentTile.x, tree.currentTile.y + tree.y, tree.currentTile.width, tree.currentTile.height)
        room: Qt.size(tree.width, page.height)
        visible: tree.visible && !options.visible && page.menu.currentTile.width > 0
    }
    Chooser {
        id: options

        z: 3
        model: page.menu.options
        onPicked: key => page.menu.pickOption(key)
    }
    Chooser {
        id: respecs

        z: 3
        model: page.menu.respecs
        onPicked: key => page.menu.respec(key)
    }
    Connections {
        target: page.menu

        function onOptionWanted() {
            const tile = tree.currentTile;
            options.open(tree, Qt.rect(tile.x, tile.y, tile.width, tile.height + 14));
        }
    }
}

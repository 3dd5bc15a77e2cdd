import QtQuick
import Espalier.Preview

// Stands beside the tile where there is room, else below or above it.
Rectangle {
    id: tip

    required property SkillMenu menu
    required property rect tile
    required property size room

    readonly property int clearance: 22
    readonly property bool fitsRight: tile.right + clearance + width <= room.width
    readonly property bool fitsLeft: tile.left - clearance - width >= 0
    readonly property bool fitsBelow: tile.bottom + clearance + height <= room.height
    readonly property real wantedX: fitsRight ? tile.right + clearance : fitsLeft ? tile.left - clearance - width : tile.x + (tile.width - width) / 2
    readonly property real wantedY: fitsRight || fitsLeft ? tile.top - 4 : fitsBelow ? tile.bottom + clearance : tile.top - clearance - height

    objectName: "skillToolTip"
    x: Math.round(Math.max(4, Math.min(wantedX, room.width - width - 4)))
    y: Math.round(Math.max(0, Math.min(wantedY, room.height - height - 4)))
    width: 230
    height: lines.height + 20
    radius: Theme.radius
    color: Theme.window
    border.color: Theme.mix(Theme.base, Theme.text, 0.4)

    Column {
        id: lines

        x: 10
        y: 10
        width: parent.width - 20
        spacing: 2

        Repeater {
            model: tip.menu.toolTip

            PlainText {
                required property int tone
                required property string words

                width: parent?.width ?? 0
                topPadding: tone === SkillWords.Title || tone === SkillWords.Body || tone === SkillWords.Change ? 0 : 3
                text: tone === SkillWords.Missing ? "✕ " + words : words
                color: tone === SkillWords.Missing ? Theme.danger : tone === SkillWords.Heading ? Theme.gold : tone === SkillWords.Change || tone === SkillWords.Route ? Theme.change : tone === SkillWords.Note ? Theme.mutedText : Theme.text
                font.pixelSize: tone === SkillWords.Title ? Theme.largeFont : tone === SkillWords.Body ? Theme.normalFont : Theme.smallFont
                font.bold: tone === SkillWords.Title || tone === SkillWords.Route
                wrapMode: Text.Wrap
                maximumLineCount: tone === SkillWords.Body ? 12 : 4
                elide: Text.ElideRight
            }
        }
    }
}

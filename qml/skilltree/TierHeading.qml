import QtQuick
import Espalier.Preview

// The line at the top of a tier, with its name and what it still asks for.
Item {
    id: heading

    required property int tier
    required property string name
    required property string missing
    required property real line

    objectName: "tier " + tier
    y: line
    height: 16

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width
        height: 1
        color: Theme.text
        opacity: 0.09
    }
    Pill {
        id: title

        x: Theme.gap
        widest: heading.width / 2
        text: heading.name
        textColor: heading.missing === "" ? Theme.gold : Theme.mutedText
    }
    Pill {
        x: heading.width - width - 12
        widest: heading.width - title.width - 30
        visible: heading.missing !== ""
        text: heading.missing
        textColor: Theme.mutedText
    }
}

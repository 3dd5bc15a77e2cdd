pragma ComponentBehavior: Bound
import QtQuick
import Espalier.Preview

// One of SpellPlayground.tokens, drawn around this item's position.
Item {
    id: orb

    required property var look
    required property var nextLook
    required property real place
    required property real lift
    required property real size
    required property real alpha
    required property real glow
    required property string action
    required property real progress
    property real side: 48
    readonly property bool morphs: action === "morph"
    readonly property real flash: morphs || action === "pulse" ? Math.sin(progress * Math.PI) : 0
    readonly property color tint: (morphs && progress > 0.5 ? nextLook.color : look.color) ?? "white"

    objectName: "orb"
    z: action === "move" || action === "hide" ? 3 : action === "" ? 1 : 2
    scale: size

    Item {
        y: orb.action === "fade" ? orb.side * 0.35 * orb.progress : 0
        scale: orb.action === "burst" ? 1 - 0.6 * orb.progress : 1 + 0.12 * orb.flash
        opacity: orb.alpha

        Glow {
            anchors.centerIn: parent
            width: Math.round(orb.side * 1.9)
            height: width
            scale: 1 + 0.5 * orb.glow
            color: orb.tint
        }
        Rectangle {
            objectName: "halo"
            anchors.centerIn: parent
            visible: orb.glow > 0
            width: orb.side * 1.14
            height: width
            radius: width / 2
            antialiasing: true
            color: Qt.tint(orb.tint, "#c0ffffff")
            opacity: orb.glow
        }
        ElementIcon {
            anchors.centerIn: parent
            width: orb.side
            look: orb.look
        }
        When {
            condition: orb.morphs

            ElementIcon {
                anchors.centerIn: parent
                width: orb.side
                look: orb.nextLook
                opacity: orb.progress
            }
        }
    }

    When {
        condition: orb.action === "burst" || orb.morphs

        Puff {
            objectName: orb.morphs ? "sparks" : "puff"
            reach: orb.side * 0.85
            grain: orb.side * (orb.morphs ? 0.12 : 0.42)
            color: Qt.tint(orb.tint, "#a0ffffff")
            progress: orb.progress
        }
    }
}

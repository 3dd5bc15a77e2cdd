pragma ComponentBehavior: Bound
import QtQuick
import Espalier.Preview

Item {
    id: view

    required property SpellPlayground playground
    readonly property int pitch: Math.max(8, Math.min(72, (width - 36) / playground.slotCount, height * 0.3))
    // Pixels for a slot of lift. A mover in a cast is two slots up, and must still be seen.
    readonly property real rise: Math.min(pitch, (frame.y + frame.height / 2 - pitch * 0.5) / 2)

    Rectangle {
        id: frame

        objectName: "animatedBar"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Math.min(view.height - height - 4, Math.max(view.height * 0.62, view.pitch * 3) - height / 2))
        width: view.pitch * view.playground.slotCount + 12
        height: view.pitch + 8
        radius: height / 2
        color: "#c0080a1c"
        border.color: "#8f7a4a"
        border.width: 1.5

        Item {
            x: 6
            y: frame.height / 2

            Repeater {
                model: view.playground.slotCount

                Rectangle {
                    required property int index

                    x: (index + 0.5) * view.pitch - width / 2
                    y: -height / 2
                    width: Math.round(view.pitch * 0.43) * 2
                    height: width
                    radius: width / 2
                    color: "#161a38"
                    border.color: "#2f3566"
                }
            }
            Repeater {
                model: view.playground.tokens

                Orb {
                    x: place * view.pitch
                    y: -lift * view.rise
                    side: Math.round(view.pitch * 0.41) * 2
                }
            }
        }
    }
}

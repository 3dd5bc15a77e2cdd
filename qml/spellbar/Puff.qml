pragma ComponentBehavior: Bound
import QtQuick

// A ring of motes that flies apart from this item's position, and fades.
Item {
    id: puff

    property real progress: 0
    property real reach: 40
    property real grain: 10
    property color color: "white"
    readonly property real spread: 1 - (1 - progress) * (1 - progress)

    opacity: 0.85 * (1 - progress * progress)

    Repeater {
        model: 10

        Rectangle {
            required property int index
            readonly property real distance: puff.reach * (0.3 + 0.7 * puff.spread) * (index % 2 ? 0.72 : 1)

            x: distance * Math.cos(index * Math.PI / 5 + 0.3) - width / 2
            y: distance * Math.sin(index * Math.PI / 5 + 0.3) - width / 2
            width: puff.grain * (index % 2 ? 1 : 0.7)
            height: width
            radius: width / 2
            antialiasing: true
            scale: 1 - 0.5 * puff.progress
            color: puff.color
        }
    }
}

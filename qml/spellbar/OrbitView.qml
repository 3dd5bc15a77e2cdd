pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Espalier.Preview

// The bar, bent into a ring that turns around the caster. It passes over the hood, so that it is never hidden.
Item {
    id: view

    required property SpellPlayground playground
    property real time: 0
    readonly property real radiusY: Math.min(100, height * 0.29, width * 0.3)
    readonly property real radiusX: Math.min(width * 0.3, radiusY * 1.6)
    readonly property real stature: radiusY * 1.6
    readonly property real side: Math.min(radiusY * 0.56, 4 * radiusY / playground.slotCount)

    objectName: "orbit"

    Item {
        x: view.width / 2
        y: view.height * 0.51

        Glow {
            x: -width / 2
            y: view.stature * 0.48 - height / 2
            width: view.radiusX * 2
            height: view.stature * 0.3
            color: "#605a56d6"
        }
        Shape {
            ShapePath {
                fillColor: "transparent"
                strokeColor: "#408f9bff"

                PathAngleArc {
                    radiusX: view.radiusX
                    radiusY: view.radiusY
                    sweepAngle: 360
                }
            }
        }
        Image {
            objectName: "caster"
            x: -width / 2
            y: -height / 2
            source: "caster.svg"
            sourceSize.width: view.stature * 0.64
            sourceSize.height: view.stature
        }
        Repeater {
            model: view.playground.tokens

            Orb {
                readonly property real angle: Math.PI - 2 * Math.PI * place / view.playground.slotCount - 0.9 * view.time
                // Lift leads outwards, and ever less far, since there is little room.
                readonly property real outwards: view.side * 1.2 * Math.tanh(lift)

                x: (view.radiusX + outwards) * Math.cos(angle)
                y: (view.radiusY + outwards * 0.75) * Math.sin(angle)
                side: view.side
            }
        }
    }
}

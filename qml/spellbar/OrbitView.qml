pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Espalier.Preview

// The bar, bent into a ring that turns around the caster.
Item {
    id: view

    required property SpellPlayground playground
    property real time: 0
    readonly property real stature: Math.min(170, height * 0.8)
    readonly property real radiusX: Math.min(width * 0.36, stature * 0.95)
    readonly property real radiusY: radiusX * 0.24

    Item {
        x: view.width / 2
        y: view.height * 0.56

        Glow {
            x: -width / 2
            y: view.stature * 0.42 - height / 2
            z: -3
            width: view.radiusX * 2.2
            height: view.stature * 0.3
            color: "#605a56d6"
        }
        Shape {
            z: -2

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
            x: -width / 2
            y: -height * 0.56
            source: "caster.svg"
            sourceSize.width: view.stature * 0.64
            sourceSize.height: view.stature
        }
        Repeater {
            model: view.playground.tokens

            Orb {
                readonly property real angle: Math.PI - 2 * Math.PI * place / view.playground.slotCount - 0.9 * view.time
                // From -1 behind the caster to 1 in front.
                readonly property real nearness: Math.sin(angle)

                x: view.radiusX * Math.cos(angle)
                y: view.radiusY * nearness
                z: nearness
                side: Math.min(view.stature * 0.3, 4 * view.radiusX / view.playground.slotCount)
                scale: size * (1 + 0.18 * nearness)
            }
        }
    }
}

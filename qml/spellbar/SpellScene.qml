pragma ComponentBehavior: Bound
import QtQuick
import Espalier.Preview

// What a player sees. It is a night scene in either theme, because the elements glow.
Rectangle {
    id: scene

    required property SpellPlayground playground
    required property SpellDriver driver
    property bool showsBar: true
    property bool showsOrbit: false
    property bool showsInstantBar: false
    property bool showsStats: true
    readonly property bool hasKeys: playground.keys.length > 0

    implicitHeight: 100 + instant.height + controls.height
    clip: true
    gradient: Gradient {
        GradientStop { position: 0; color: "#0c1026" }
        GradientStop { position: 0.7; color: "#1d1b45" }
        GradientStop { position: 1; color: "#12122b" }
    }

    Repeater {
        model: 36

        // Stars, spread evenly by two irrational strides.
        Rectangle {
            required property int index

            x: Math.round(scene.width * ((index * 0.7549 + 0.1) % 1))
            y: Math.round(view.height * ((index * index * 0.5698) % 1))
            width: index % 5 === 0 ? 2 : 1
            height: width
            color: "white"
            opacity: 0.2 + 0.12 * (index % 4)
        }
    }

    Item {
        id: view

        readonly property int barWidth: !scene.showsBar ? 0 : scene.showsOrbit ? width * 0.56 : width

        objectName: "spellView"
        width: parent.width
        height: instant.y
        visible: scene.hasKeys

        // Beneath the elements, whose last merges it must not hide.
        CastEffect {
            anchors.fill: parent
            look: scene.playground.lastCast
            progress: scene.playground.castProgress
        }
        When {
            condition: scene.showsBar

            BarView {
                width: view.barWidth
                height: view.height
                playground: scene.playground
            }
        }
        When {
            condition: scene.showsOrbit

            OrbitView {
                x: view.barWidth
                width: view.width - x
                height: view.height
                playground: scene.playground
                time: scene.driver.time
            }
        }
    }

    InstantBarView {
        id: instant

        anchors.horizontalCenter: parent.horizontalCenter
        y: controls.y - height
        height: scene.showsInstantBar ? 26 : 0
        visible: scene.showsInstantBar && scene.hasKeys
        playground: scene.playground
        room: scene.width - 16
    }

    SpellControls {
        id: controls

        y: parent.height - height
        width: parent.width
        visible: scene.hasKeys
        playground: scene.playground
        driver: scene.driver
        showsStats: scene.showsStats
    }

    PlainText {
        anchors.fill: parent
        anchors.margins: 24
        visible: !scene.hasKeys
        text: qsTr("No element has a key yet.\nAdd elements in the spell lab, and cast them here.")
        color: "#b9bde0"
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}

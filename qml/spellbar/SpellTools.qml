import QtQuick
import Espalier.Preview

// The designer's instruments. Clicking the open tab folds them away.
Rectangle {
    id: tools

    enum Tool { None, Log, Graph, Timing }

    required property SpellPlayground playground
    required property SpellDriver driver
    property bool alwaysOpen: false
    property int chosen: SpellTools.None
    readonly property int tool: alwaysOpen && chosen === SpellTools.None ? SpellTools.Log : chosen
    readonly property bool open: tool !== SpellTools.None

    implicitHeight: tabs.height + (open ? 120 : 0)
    color: Theme.base

    function toggle(wanted: int) {
        chosen = chosen === wanted && !alwaysOpen ? SpellTools.None : wanted;
    }

    Flow {
        id: tabs

        width: parent.width
        padding: 6
        spacing: 4

        FlatButton {
            objectName: "logTab"
            text: qsTr("Fixes")
            flat: true
            checked: tools.tool === SpellTools.Log
            onClicked: tools.toggle(SpellTools.Log)
        }
        FlatButton {
            objectName: "graphTab"
            text: qsTr("Graph")
            flat: true
            checked: tools.tool === SpellTools.Graph
            onClicked: tools.toggle(SpellTools.Graph)
        }
        FlatButton {
            objectName: "timingTab"
            text: qsTr("Timing")
            flat: true
            checked: tools.tool === SpellTools.Timing
            onClicked: tools.toggle(SpellTools.Timing)
        }
        Row {
            spacing: 6

            FlatButton {
                objectName: "stress"
                text: qsTr("Stress")
                checked: tools.driver.stressing
                onClicked: tools.driver.stressing = !tools.driver.stressing
            }
            ValueSlider {
                objectName: "stressRate"
                width: 130
                name: qsTr("Presses a second")
                caption: qsTr("%1/s").arg(value)
                from: 1
                to: 60
                value: tools.driver.stressRate
                onMoved: tools.driver.stressRate = value
            }
        }
    }

    Item {
        anchors {
            fill: parent
            topMargin: tabs.height
        }
        clip: true

        Loader {
            anchors.fill: parent
            active: tools.tool === SpellTools.Log
            sourceComponent: FixList { playground: tools.playground }
        }
        Loader {
            anchors.fill: parent
            active: tools.tool === SpellTools.Graph
            sourceComponent: GraphTool {
                playground: tools.playground
                driver: tools.driver
            }
            // A bar that stays frozen after its Pause button has gone would look broken.
            onActiveChanged: if (!active) tools.driver.paused = false
        }
        Loader {
            anchors.fill: parent
            active: tools.tool === SpellTools.Timing
            sourceComponent: TimingTool { playground: tools.playground }
        }
    }
}

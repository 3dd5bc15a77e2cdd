pragma ComponentBehavior: Bound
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

    implicitHeight: tabs.height + (tool === SpellTools.Graph ? 160 : open ? 120 : 0)
    color: Theme.base

    // A bar that stayed frozen after its Pause button had gone would look broken.
    onToolChanged: {
        driver.paused = false;
        driver.slow = false;
    }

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

        When {
            condition: tools.tool === SpellTools.Log

            FixList {
                anchors.fill: parent
                playground: tools.playground
            }
        }
        When {
            condition: tools.tool === SpellTools.Graph

            GraphTool {
                anchors.fill: parent
                playground: tools.playground
                driver: tools.driver
            }
        }
        When {
            condition: tools.tool === SpellTools.Timing

            TimingTool {
                anchors.fill: parent
                playground: tools.playground
                driver: tools.driver
            }
        }
    }
}

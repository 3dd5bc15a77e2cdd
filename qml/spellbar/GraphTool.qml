import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

Item {
    id: tool

    required property SpellPlayground playground
    required property SpellDriver driver

    Flow {
        id: transport

        width: parent.width
        leftPadding: 6
        bottomPadding: 2
        spacing: 4

        FlatButton {
            objectName: "pause"
            text: qsTr("Pause")
            checked: tool.driver.paused
            onClicked: tool.driver.paused = !tool.driver.paused
        }
        FlatButton {
            objectName: "step"
            text: qsTr("Step")
            autoRepeat: true
            onClicked: tool.driver.step(1 / 60)
        }
        FlatButton {
            objectName: "slow"
            text: qsTr("Slow")
            checked: tool.driver.slow
            onClicked: tool.driver.slow = !tool.driver.slow
        }
        FlatButton {
            objectName: "replay"
            text: qsTr("Replay")
            enabled: tool.driver.hasSequence
            onClicked: tool.driver.replay()
        }
        PlainText {
            height: 26
            leftPadding: 4
            text: qsTr("speed-up ×%1").arg(tool.playground.speed.toFixed(1))
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            verticalAlignment: Text.AlignVCenter
        }
    }

    AnimationChart {
        id: chart

        objectName: "animationChart"
        anchors {
            fill: parent
            topMargin: transport.height
        }
        playground: tool.playground
        scroll: Qt.point(Math.round(scroller.contentX), Math.round(scroller.contentY))
        paper: Theme.base
        ink: Theme.text
        onGraphChanged: {
            if (scroller.moving)
                return;
            scroller.contentX = Math.max(0, Math.min(action.x - width / 2, extent.width - width));
            scroller.contentY = Math.max(0, Math.min(action.y - height / 2, extent.height - height));
        }

        Flickable {
            id: scroller

            anchors.fill: parent
            contentWidth: chart.extent.width
            contentHeight: chart.extent.height
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.horizontal: ThinScrollBar {}
            T.ScrollBar.vertical: ThinScrollBar {}
        }
        PlainText {
            anchors.fill: parent
            anchors.margins: Theme.gap
            visible: chart.count === 0
            text: qsTr("Press some keys. Dashed animations wait, bold ones run and pale ones have finished. An arrow leads to what an animation blocks.")
            color: Theme.mutedText
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }
    }
}

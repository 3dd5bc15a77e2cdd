pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

ListView {
    id: list

    required property SpellPlayground playground

    model: playground.log
    cacheBuffer: 0 // the pause before a buffer is filled upsets Qt 6.4's animation driver
    boundsBehavior: Flickable.StopAtBounds
    reuseItems: true
    T.ScrollBar.vertical: ThinScrollBar {}

    delegate: T.AbstractButton {
        id: line

        required property string sentence
        required property string rule

        objectName: "fix"
        width: list.width
        height: 22
        text: sentence
        enabled: rule !== ""
        hoverEnabled: true
        focusPolicy: Qt.TabFocus
        onClicked: list.playground.ruleRequested(rule)

        background: Rectangle {
            visible: line.hovered || line.visualFocus
            color: Theme.mix(Theme.base, Theme.accent, 0.18)
        }

        PlainText {
            anchors {
                left: parent.left
                right: link.left
                margins: 12
                verticalCenter: parent.verticalCenter
            }
            text: line.sentence
            elide: Text.ElideRight
            maximumLineCount: 1
        }
        PlainText {
            id: link

            anchors {
                right: parent.right
                margins: 12
                verticalCenter: parent.verticalCenter
            }
            width: Math.min(implicitWidth, line.width * 0.4)
            text: line.rule
            color: Theme.mix(Theme.accent, Theme.text, 0.3)
            elide: Text.ElideLeft
            font.underline: true
        }
    }

    PlainText {
        anchors.centerIn: parent
        visible: list.count === 0
        text: qsTr("Each rule that fires is listed here.")
        color: Theme.mutedText
    }
}

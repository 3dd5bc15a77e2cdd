import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

// A slider with its value in words to its right.
T.Slider {
    id: slider

    property string name
    property string caption
    property int captionWidth: 36

    implicitHeight: 26
    rightPadding: captionWidth
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    focusPolicy: Qt.TabFocus
    Accessible.name: name

    background: Item {
        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: slider.availableWidth
            height: 4
            radius: 2
            color: Theme.line

            Rectangle {
                width: slider.position * parent.width
                height: parent.height
                radius: parent.radius
                color: Theme.accent
            }
        }
        PlainText {
            anchors.verticalCenter: parent.verticalCenter
            x: slider.availableWidth + 5
            text: slider.caption
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
        }
    }
    handle: Rectangle {
        x: slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: 14
        height: 14
        radius: 7
        color: Theme.base
        border.color: slider.visualFocus ? Theme.text : Theme.accent
        border.width: slider.visualFocus || slider.pressed ? 4 : 2
    }
}

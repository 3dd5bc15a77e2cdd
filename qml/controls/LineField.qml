import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

T.TextField {
    id: field

    implicitHeight: 26
    leftPadding: 7
    rightPadding: 7
    color: Theme.text
    selectionColor: Theme.accent
    font.pixelSize: Theme.normalFont
    verticalAlignment: TextInput.AlignVCenter
    selectByMouse: true
    Accessible.name: placeholderText

    background: Rectangle {
        radius: Theme.radius
        color: Theme.base
        border.width: field.activeFocus ? 2 : 1
        border.color: field.activeFocus ? Theme.accent : Theme.line

        PlainText {
            x: field.leftPadding
            anchors.verticalCenter: parent.verticalCenter
            visible: field.text === ""
            text: field.placeholderText
            color: Theme.mutedText
        }
    }
}

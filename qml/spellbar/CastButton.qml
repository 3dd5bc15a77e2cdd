import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

T.Button {
    id: button

    // The key or the mode, in small print.
    property string hint
    property bool lit: false

    implicitHeight: 32
    horizontalPadding: 8
    topPadding: 3
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.description: hint

    background: Rectangle {
        radius: 8
        color: button.down ? "#4a4590" : button.hovered ? "#353372" : button.lit ? "#3a3050" : "#22234d"
        border.color: button.visualFocus ? "white" : button.lit ? "#e6c068" : "#3f4480"
        border.width: button.visualFocus ? 2 : 1
    }
    contentItem: Column {
        PlainText {
            width: parent.width
            text: button.text
            color: button.lit ? "#ffe19a" : "#dfe2ff"
            elide: Text.ElideRight
            maximumLineCount: 1
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
        }
        PlainText {
            width: parent.width
            text: button.hint
            color: "#a9aed8"
            elide: Text.ElideRight
            font.pixelSize: 10
            horizontalAlignment: Text.AlignHCenter
        }
    }
}

import QtQuick
import Espalier.Preview

// A pool or a counter. Left empty, it sets no limit.
Row {
    id: field

    required property string name
    required property string amount

    signal edited(string typed)

    spacing: 5

    PlainText {
        id: label

        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(implicitWidth, 90)
        text: field.name.charAt(0).toUpperCase() + field.name.slice(1)
        elide: Text.ElideRight
    }
    Rectangle {
        width: 50
        height: 26
        radius: Theme.radius
        color: Theme.base
        border.width: input.activeFocus ? 2 : 1
        border.color: input.activeFocus ? Theme.accent : Theme.line

        PlainText {
            anchors.centerIn: parent
            visible: input.text === "" && !input.activeFocus
            text: qsTr("any")
            color: Theme.mutedText
        }
        TextInput {
            id: input

            objectName: "supply " + field.name
            anchors.fill: parent
            anchors.margins: 3
            text: field.amount
            color: Theme.text
            selectionColor: Theme.accent
            font.pixelSize: Theme.normalFont
            horizontalAlignment: TextInput.AlignHCenter
            verticalAlignment: TextInput.AlignVCenter
            clip: true
            selectByMouse: true
            activeFocusOnTab: true
            validator: RegularExpressionValidator {
                regularExpression: /[0-9]{0,9}/
            }
            Accessible.role: Accessible.EditableText
            Accessible.name: label.text
            Keys.onUpPressed: field.edited(Number(text) + 1)
            Keys.onDownPressed: field.edited(Math.max(0, Number(text) - 1))
            onTextEdited: field.edited(text)
        }
    }
}

import QtQuick
import Espalier.Preview

// A flash, a shock wave and the name of what was cast.
Item {
    id: effect

    property var look: ({})
    property real progress: 1
    readonly property bool isSpell: look.id !== undefined
    readonly property color tint: look.color ?? "white"
    readonly property real blast: Math.min(1, progress / 0.45)

    visible: progress < 1

    Item {
        x: effect.width / 2
        y: Math.max(18, effect.height * 0.1)
        opacity: Math.min(1, (1 - effect.progress) / 0.25)

        Glow {
            anchors.centerIn: parent
            width: 260
            height: 110
            color: effect.tint
            opacity: (effect.isSpell ? 0.8 : 0.3) * (1 - 0.6 * effect.blast)
        }
        Rectangle {
            anchors.centerIn: parent
            visible: effect.isSpell && effect.blast < 1
            width: 30 + 190 * motes.spread
            height: width
            radius: width / 2
            color: "transparent"
            border.color: effect.tint
            border.width: 1 + 4 * (1 - effect.blast)
            opacity: 1 - effect.blast
        }
        Puff {
            id: motes

            visible: effect.isSpell && effect.blast < 1
            progress: effect.blast
            reach: 130
            grain: 8
            color: Qt.tint(effect.tint, "#80ffffff")
        }
        Row {
            anchors.centerIn: parent
            spacing: 8
            scale: 1 + 0.35 * Math.pow(1 - effect.blast, 3)

            ElementIcon {
                anchors.verticalCenter: parent.verticalCenter
                visible: String(effect.look.icon ?? "") !== ""
                width: 34
                look: effect.look
            }
            PlainText {
                objectName: "castName"
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, effect.width - 70)
                text: effect.look.name ?? ""
                color: effect.isSpell ? "white" : "#c9cdea"
                elide: Text.ElideRight
                maximumLineCount: 1
                font.bold: effect.isSpell
                font.pixelSize: effect.isSpell ? 24 : 14
                style: Text.Raised
                styleColor: "#a0000000"
            }
        }
    }
}

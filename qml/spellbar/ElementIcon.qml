import QtQuick
import Espalier.Preview

// An element's icon, or else its initials on a disc of its colour. See SpellPlayground for `look`.
Item {
    id: icon

    property var look: ({})

    height: width

    Rectangle {
        anchors.fill: parent
        anchors.margins: icon.width * 0.03
        visible: icon.look.name !== undefined && image.status !== Image.Ready
        radius: width / 2
        color: Qt.darker(icon.look.color ?? "gray", 1.9)
        border.color: icon.look.color ?? "gray"
        border.width: Math.max(1, width / 22)

        PlainText {
            anchors.centerIn: parent
            text: parent.visible ? Array.from(icon.look.name ?? "").slice(0, 2).join("") : ""
            color: "white"
            font.bold: true
            font.pixelSize: Math.max(6, icon.width * 0.38)
        }
    }
    Image {
        id: image

        anchors.fill: parent
        source: icon.look.icon ?? ""
        sourceSize.width: Math.ceil(icon.width * 1.3)
        sourceSize.height: Math.ceil(icon.width * 1.3)
    }
}

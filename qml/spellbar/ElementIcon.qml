import QtQuick

// The icon of an element or a spell. See SpellPlayground for `look`.
Item {
    id: icon

    property var look: ({})

    height: width

    Image {
        anchors.fill: parent
        source: icon.look.icon ?? ""
        sourceSize.width: Math.ceil(icon.width * 1.3)
        sourceSize.height: Math.ceil(icon.width * 1.3)
    }
}

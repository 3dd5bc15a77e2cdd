import QtQuick
import Espalier.Preview

// What a tier still asks for, at the edge of the view that is across from its name.
Pill {
    id: note

    required property ShownTree tree
    required property int index
    required property int tier
    required property string missing
    required property rect span

    objectName: "tier " + tier
    x: tree.sideways ? Math.round((span.x + span.width / 2) * tree.zoom + tree.offset.x - width / 2) : tree.size.width - width - Theme.gap
    y: tree.sideways ? tree.size.height - height - 40 : Math.round((span.y - 22) * tree.zoom + tree.offset.y - height / 2)
    widest: tree.size.width / 2
    // From afar it would cover skills. Side by side they would overlap, so only the next tier tells.
    visible: tree.zoom >= 0.45 && (!tree.sideways || index === 0)
    text: missing
    textColor: Theme.mutedText
}

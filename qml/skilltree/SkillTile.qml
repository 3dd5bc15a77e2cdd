import QtQuick
import Espalier.Preview

// Stands for a painted skill before a screen reader.
Item {
    id: tile

    required property SkillMenu menu
    required property string skillId
    required property string name
    required property rect place
    required property int standing
    required property int rank
    required property int ranks
    required property bool excluded

    readonly property bool current: menu.current === skillId

    objectName: "skill " + skillId
    x: place.x
    y: place.y
    width: place.width
    height: place.height
    Accessible.role: Accessible.Button
    Accessible.name: name
    Accessible.description: rank > 0 ? qsTr("Rank %1 of %2").arg(rank).arg(ranks) : excluded ? qsTr("Ruled out") : standing === ShownTree.Locked ? qsTr("Locked") : qsTr("Available")
}

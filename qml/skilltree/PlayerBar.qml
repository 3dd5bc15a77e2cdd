pragma ComponentBehavior: Bound
import QtQuick
import Espalier.Preview

// What a game would supply, and what a click on a skill does.
Rectangle {
    id: bar

    required property SkillMenu menu
    property int command: SkillMenu.Unlock

    signal respecWanted(Item button)

    height: flow.height + 12
    color: Theme.window

    Flow {
        id: flow

        x: Theme.gap
        y: 6
        width: parent.width - 2 * Theme.gap
        spacing: 6

        Repeater {
            model: bar.menu.supplies

            SupplyField {
                id: field

                onEdited: typed => bar.menu.supply(field.name, typed)
            }
        }
        PlainText {
            objectName: "spending"
            // Always at its greatest width, so that the buttons beside it do not move.
            width: Math.min(flow.width, Math.max(implicitWidth, Math.min(150, flow.width - 2 * 104)))
            height: 26
            text: bar.menu.spending
            color: Theme.gold
            elide: Text.ElideRight
            verticalAlignment: Text.AlignVCenter
        }
        Row {
            spacing: 2

            CommandButton {
                objectName: "unlockMode"
                command: SkillMenu.Unlock
                text: qsTr("Unlock")
            }
            CommandButton {
                objectName: "refundMode"
                command: SkillMenu.Refund
                text: qsTr("Refund")
            }
            CommandButton {
                objectName: "grantMode"
                command: SkillMenu.Grant
                text: qsTr("Grant free")
            }
        }
        FlatButton {
            id: respec

            objectName: "respec"
            text: qsTr("Respec…")
            onClicked: bar.respecWanted(respec)
        }
    }

    component CommandButton: FlatButton {
        required property int command

        horizontalPadding: 8
        flat: true
        checked: bar.command === command
        Accessible.role: Accessible.RadioButton
        onClicked: bar.command = command
    }
}

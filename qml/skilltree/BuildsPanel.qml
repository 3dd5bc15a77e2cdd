pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Espalier.Preview

// Saves the player as a build or a code, and lists the saved builds.
Item {
    id: panel

    required property BuildShelf shelf
    required property bool hasStats

    function save() {
        shelf.save(buildName.text, hasStats && expects.checked);
    }

    Flow {
        id: commands

        x: Theme.gap
        y: Theme.gap
        width: parent.width - 2 * Theme.gap
        spacing: 4

        LineField {
            id: buildName

            objectName: "buildName"
            width: Math.min(commands.width - saveButton.width - commands.spacing, 190)
            placeholderText: qsTr("Name this build")
            maximumLength: 200
            onAccepted: panel.save()
        }
        FlatButton {
            id: saveButton

            objectName: "saveBuild"
            text: qsTr("Save")
            onClicked: panel.save()
        }
        FlatButton {
            id: expects

            objectName: "expectStats"
            visible: panel.hasStats
            horizontalPadding: 6
            text: (checked ? "☑ " : "☐ ") + qsTr("Expect the present stats")
            flat: true
            checkable: true
        }
        Row {
            spacing: 4

            FlatButton {
                objectName: "copyCode"
                text: qsTr("Copy code")
                onClicked: panel.shelf.copyCode()
            }
            FlatButton {
                objectName: "pasteCode"
                text: qsTr("Paste code")
                onClicked: panel.shelf.pasteCode()
            }
        }
        PlainText {
            objectName: "buildMessage"
            width: commands.width
            visible: text !== ""
            text: panel.shelf.message
            color: panel.shelf.warns ? Theme.danger : Theme.mutedText
            font.pixelSize: Theme.smallFont
            wrapMode: Text.Wrap
            maximumLineCount: 3
            elide: Text.ElideRight
        }
    }
    ListView {
        id: list

        anchors {
            top: commands.bottom
            topMargin: Theme.gap
            bottom: parent.bottom
        }
        width: parent.width
        model: panel.shelf.builds
        clip: true
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ThinScrollBar {}

        delegate: Item {
            id: build

            required property string buildId
            required property string name
            required property string problem
            required property bool compared

            objectName: "build " + buildId
            width: list.width
            height: 33 + (reason.visible ? reason.height + 4 : 0)

            Rectangle {
                width: parent.width
                height: 1
                color: Theme.line
            }
            PlainText {
                x: Theme.gap
                anchors.verticalCenter: buttons.verticalCenter
                width: buttons.x - x - 4
                text: build.name
                color: build.problem === "" ? Theme.text : Theme.danger
                font.bold: true
                elide: Text.ElideRight
            }
            Row {
                id: buttons

                x: parent.width - width - Theme.gap
                y: 4

                FlatButton {
                    objectName: "load " + build.buildId
                    horizontalPadding: 6
                    text: qsTr("Load")
                    flat: true
                    onClicked: {
                        buildName.text = build.name;
                        panel.shelf.load(build.buildId);
                    }
                }
                FlatButton {
                    objectName: "compare " + build.buildId
                    horizontalPadding: 6
                    text: qsTr("Compare")
                    flat: true
                    checked: build.compared
                    onClicked: panel.shelf.toggleCompared(build.buildId)
                }
            }
            PlainText {
                id: reason

                x: Theme.gap
                y: 31
                width: parent.width - 2 * Theme.gap
                visible: build.problem !== ""
                text: qsTr("Broken: %1").arg(build.problem)
                color: Theme.danger
                font.pixelSize: Theme.smallFont
                wrapMode: Text.Wrap
                maximumLineCount: 4
                elide: Text.ElideRight
            }
        }
    }
}

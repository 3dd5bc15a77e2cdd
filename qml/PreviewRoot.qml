import QtQuick
import Espalier.Preview

Rectangle {
    id: root

    property Preview preview: null
    readonly property bool showsSkills: preview?.page === Preview.SkillsPage
    readonly property bool showsSpells: preview?.page === Preview.SpellsPage
    readonly property bool focused: preview?.focused ?? false

    color: Theme.base

    // A page is compiled and made when it is first shown, and then kept.
    onShowsSkillsChanged: open(skills, "skilltree/SkillsPage.qml")
    onShowsSpellsChanged: open(spells, "spellbar/SpellsPage.qml")

    function open(loader: Loader, file: string) {
        if (loader.status === Loader.Null)
            loader.setSource(file, {preview: root.preview});
    }

    Binding {
        target: Theme
        property: "preview"
        value: root.preview
    }

    Rectangle {
        id: header

        width: parent.width
        height: 36
        color: Theme.window

        Row {
            id: pages

            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            spacing: 4
            visible: root.preview?.hasSpells ?? false

            FlatButton {
                objectName: "skillsTab"
                text: qsTr("Skills")
                flat: true
                checked: root.showsSkills
                onClicked: root.preview.page = Preview.SkillsPage
            }
            FlatButton {
                objectName: "spellsTab"
                text: qsTr("Spells")
                flat: true
                checked: root.showsSpells
                onClicked: root.preview.page = Preview.SpellsPage
            }
        }
        PlainText {
            objectName: "focusHint"
            anchors {
                left: pages.right
                right: language.visible ? language.left : parent.right
                margins: Theme.gap
                verticalCenter: parent.verticalCenter
            }
            text: root.focused ? qsTr("● Keys go to the preview") : qsTr("○ Click here to use the keys")
            color: root.focused ? Theme.text : Theme.mutedText
            font.pixelSize: Theme.smallFont
            horizontalAlignment: Text.AlignRight
            elide: Text.ElideRight
        }
        FlatButton {
            id: language

            objectName: "language"
            anchors {
                right: parent.right
                margins: Theme.gap
                verticalCenter: parent.verticalCenter
            }
            width: Math.min(implicitWidth, 170)
            visible: (root.preview?.languageName ?? "") !== ""
            text: qsTr("Language: %1").arg(root.preview?.languageName ?? "")
            onClicked: languages.open(language, Qt.rect(0, 0, width, height))
        }
    }

    Item {
        anchors {
            fill: parent
            topMargin: header.height
        }

        Loader {
            id: skills

            anchors.fill: parent
            visible: root.showsSkills
            focus: visible
        }
        Loader {
            id: spells

            anchors.fill: parent
            visible: root.showsSpells
            focus: visible
        }
    }

    Chooser {
        id: languages

        listWidth: 180
        model: root.preview?.languages ?? null
        onPicked: key => root.preview.chooseLanguage(key)
    }

    Rectangle {
        objectName: "focusRing"
        anchors.fill: parent
        visible: root.focused
        color: "transparent"
        border.width: 2
        border.color: Theme.accent
    }
}

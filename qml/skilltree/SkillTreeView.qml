pragma ComponentBehavior: Bound
import QtQuick
import Espalier.Preview

// The painted tree, and all the ways to move over it and to act on a skill.
Item {
    id: view

    required property SkillMenu menu
    // What a plain click or Enter does.
    required property int command
    // While one of its options is being picked, the current skill stays so.
    required property bool choosing
    readonly property ShownTree tree: menu.tree
    readonly property rect currentTile: Qt.rect(menu.currentTile.x * tree.zoom + tree.offset.x, menu.currentTile.y * tree.zoom + tree.offset.y, menu.currentTile.width * tree.zoom, menu.currentTile.height * tree.zoom)
    readonly property real zoomStep: 1.25

    function zoomBy(factor: real) {
        tree.zoomAt(Qt.point(width / 2, height / 2), factor);
    }

    objectName: "skillTree"
    clip: true
    activeFocusOnTab: true
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Skills")

    Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down, Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space, Qt.Key_Delete, Qt.Key_Backspace, Qt.Key_Plus, Qt.Key_Equal, Qt.Key_Minus, Qt.Key_0].includes(event.key)
    Keys.onLeftPressed: menu.moveCurrent(-1, 0)
    Keys.onRightPressed: menu.moveCurrent(1, 0)
    Keys.onUpPressed: menu.moveCurrent(0, -1)
    Keys.onDownPressed: menu.moveCurrent(0, 1)
    Keys.onEscapePressed: menu.current = ""
    Keys.onPressed: event => {
        if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key))
            menu.run(event.modifiers & Qt.ShiftModifier ? SkillMenu.Grant : command);
        else if ([Qt.Key_Delete, Qt.Key_Backspace].includes(event.key))
            menu.run(SkillMenu.Refund);
        else if ([Qt.Key_Plus, Qt.Key_Equal].includes(event.key))
            zoomBy(zoomStep);
        else if (event.key === Qt.Key_Minus)
            zoomBy(1 / zoomStep);
        else if (event.key === Qt.Key_0)
            tree.fit();
        else
            return;
        event.accepted = true;
    }
    onActiveFocusChanged: if (!activeFocus && !choosing && !pointer.containsMouse) menu.current = ""

    Binding {
        target: view.tree
        property: "size"
        value: Qt.size(view.width, view.height)
    }
    Connections {
        target: view.menu

        function onRefused() {
            flash.restart();
        }
    }
    TreePicture {
        anchors.fill: parent
        tree: view.tree
        dark: Theme.dark
    }
    Item {
        x: view.tree.offset.x
        y: view.tree.offset.y
        scale: view.tree.zoom
        transformOrigin: Item.TopLeft

        Repeater {
            model: view.tree.tiles

            SkillTile {
                menu: view.menu
            }
        }
    }
    Repeater {
        model: view.tree.closedTiers

        ClosedTier {
            tree: view.tree
        }
    }
    Rectangle {
        id: refusal

        x: view.currentTile.x - 4
        y: view.currentTile.y - 4
        width: view.currentTile.width + 8
        height: view.currentTile.height + 8
        radius: height / 4
        color: Theme.danger
        opacity: 0

        NumberAnimation {
            id: flash

            target: refusal
            property: "opacity"
            from: 0.5
            to: 0
            duration: 320
        }
    }
    PinchArea {
        anchors.fill: parent
        onPinchUpdated: pinch => {
            view.tree.panBy(Qt.point(pinch.center.x - pinch.previousCenter.x, pinch.center.y - pinch.previousCenter.y));
            view.tree.zoomAt(pinch.center, pinch.scale / pinch.previousScale);
        }

        MouseArea {
            id: pointer

            property point last
            property bool panning: false

            function pointAt(x: real, y: real) {
                view.menu.current = view.tree.skillAt(Qt.point(x, y));
            }

            anchors.fill: parent
            hoverEnabled: true
            acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
            cursorShape: panning ? Qt.ClosedHandCursor : view.menu.current === "" ? Qt.ArrowCursor : Qt.PointingHandCursor
            onPressed: mouse => {
                view.forceActiveFocus();
                last = Qt.point(mouse.x, mouse.y);
            }
            onPositionChanged: mouse => {
                const moved = Qt.point(mouse.x - last.x, mouse.y - last.y);
                if (pressed && !panning && Math.hypot(moved.x, moved.y) < drag.threshold)
                    return;
                panning = pressed;
                last = Qt.point(mouse.x, mouse.y);
                if (panning) {
                    view.menu.current = "";
                    view.tree.panBy(moved);
                } else if (moved.x !== 0 || moved.y !== 0) {
                    pointAt(mouse.x, mouse.y);
                }
            }
            onReleased: mouse => {
                pointAt(mouse.x, mouse.y);
                if (!panning && mouse.button !== Qt.MiddleButton)
                    view.menu.run(mouse.button === Qt.RightButton ? SkillMenu.Refund : mouse.modifiers & Qt.ShiftModifier ? SkillMenu.Grant : view.command);
                panning = false;
            }
            onCanceled: panning = false
            onExited: if (!view.choosing) view.menu.current = ""
            // A wheel zooms and a touchpad, which tells pixels, pans.
            onWheel: wheel => {
                const slides = wheel.pixelDelta.x !== 0 || wheel.pixelDelta.y !== 0;
                view.menu.current = "";
                if (slides && !(wheel.modifiers & Qt.ControlModifier))
                    view.tree.panBy(wheel.pixelDelta);
                else if (wheel.modifiers & Qt.ShiftModifier || wheel.angleDelta.y === 0)
                    view.tree.panBy(Qt.point(wheel.angleDelta.x / 2, wheel.angleDelta.y / 2));
                else
                    view.tree.zoomAt(Qt.point(wheel.x, wheel.y), Math.pow(view.zoomStep, wheel.angleDelta.y / 120));
            }
        }
    }
    Row {
        anchors {
            right: parent.right
            bottom: parent.bottom
            margins: Theme.gap
        }
        spacing: 2

        FlatButton {
            objectName: "zoomOut"
            text: "−"
            Accessible.name: qsTr("Zoom out")
            onClicked: view.zoomBy(1 / view.zoomStep)
        }
        FlatButton {
            objectName: "zoomIn"
            text: "+"
            Accessible.name: qsTr("Zoom in")
            onClicked: view.zoomBy(view.zoomStep)
        }
        FlatButton {
            objectName: "fitTree"
            text: qsTr("Fit")
            onClicked: view.tree.fit()
        }
    }
}

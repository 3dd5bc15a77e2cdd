pragma Singleton
import QtQuick
import Espalier.Preview

// The preview's colours, which follow the palette of the widget around it.
QtObject {
    id: theme

    property Preview preview: null

    readonly property bool dark: preview?.dark ?? true
    readonly property color window: preview?.window ?? "#2b2d31"
    readonly property color base: preview?.base ?? "#1e1f22"
    readonly property color text: preview?.text ?? "#e6e6e6"
    readonly property color accent: preview?.highlight ?? "#3d8fd9"

    readonly property color mutedText: mix(base, text, 0.66)
    readonly property color line: mix(base, text, 0.2)
    readonly property color raised: mix(base, text, dark ? 0.08 : 0.04)
    readonly property color brightGold: "#f0b83c"
    readonly property color gold: dark ? brightGold : "#a86a00"
    readonly property color danger: dark ? "#ff8f70" : "#b8390f"
    readonly property color change: dark ? "#2cc79b" : "#007a5a"

    readonly property int radius: 6
    readonly property int gap: 8
    readonly property int smallFont: 11
    readonly property int normalFont: 12
    readonly property int largeFont: 14

    function mix(from: color, to: color, share: real): color {
        return Qt.tint(from, Qt.rgba(to.r, to.g, to.b, share));
    }
}

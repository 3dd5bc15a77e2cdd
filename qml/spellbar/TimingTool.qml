pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import QtQuick.Templates as T
import Espalier.Preview

// Each slider edits a field of the mod's `spellbar`, and plays the last keys again to show the change.
Flickable {
    id: tool

    required property SpellPlayground playground
    required property SpellDriver driver
    readonly property var settings: playground.settings
    readonly property var easings: ["linear", "in", "out", "in_out", "overshoot"]
    readonly property var easingNames: [qsTr("linear"), qsTr("ease in"), qsTr("ease out"), qsTr("in and out"), qsTr("overshoot")]
    readonly property string automaticCap: Number(settings.catch_up_percent) > 0 ? qsTr("one merge") : qsTr("none")

    contentHeight: grid.height
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ThinScrollBar {}

    function replay() {
        if (!driver.stressing && driver.hasSequence)
            driver.replay();
    }

    Grid {
        id: grid

        x: 12
        // Two columns make short sliders, so they are for when one would not fit.
        columns: tool.width > 700 || (tool.width > 460 && tool.height < 270) ? 2 : 1
        columnSpacing: 12

        Repeater {
            model: [
                {field: "grow_ms", name: qsTr("Grow"), unit: qsTr("%1 ms"), to: 600, step: 10},
                {field: "grow_easing", name: qsTr("Grow curve")},
                {field: "move_ms", name: qsTr("Move"), unit: qsTr("%1 ms"), to: 600, step: 10},
                {field: "move_easing", name: qsTr("Move curve")},
                {field: "slide_ms", name: qsTr("Slide"), unit: qsTr("%1 ms"), to: 600, step: 10},
                {field: "slide_easing", name: qsTr("Slide curve")},
                {field: "morph_ms", name: qsTr("Morph"), unit: qsTr("%1 ms"), to: 600, step: 10},
                {field: "fade_ms", name: qsTr("Fade"), unit: qsTr("%1 ms"), to: 600, step: 10},
                {field: "stagger_ms", name: qsTr("Stagger"), unit: qsTr("%1 ms"), to: 300, step: 5},
                {field: "max_merges", name: qsTr("Merges"), unit: qsTr("%1 at once"), from: 1, to: 8, step: 1},
                {field: "catch_up_percent", name: qsTr("Speed-up"), unit: qsTr("+%1%"), to: 300, step: 10},
                {field: "max_backlog_ms", name: qsTr("Backlog cap"), unit: qsTr("%1 ms"), to: 3000, step: 50, optional: true}
            ]

            Row {
                id: row

                required property var modelData
                readonly property bool isEasing: modelData.unit === undefined
                readonly property string setting: tool.settings[modelData.field] ?? ""
                // An optional field is unset at the slider's left end.
                readonly property bool isUnset: Boolean(modelData.optional) && (slider.pressed ? slider.value === 0 : setting === "")

                function valueText(): string {
                    if (isEasing)
                        return tool.easings[slider.value];
                    return modelData.optional && slider.value === 0 ? "" : String(Math.round(slider.value));
                }

                PlainText {
                    id: label

                    width: 74
                    height: slider.height
                    text: row.modelData.name
                    elide: Text.ElideRight
                    font.pixelSize: Theme.smallFont
                    verticalAlignment: Text.AlignVCenter
                }
                Item {
                    id: plot

                    width: 26
                    height: slider.height

                    Rectangle {
                        objectName: "curve"
                        width: 22
                        height: 19
                        visible: row.isEasing
                        radius: 3
                        color: Theme.raised
                        border.color: Theme.line

                        Shape {
                            x: 3
                            y: 4

                            ShapePath {
                                fillColor: "transparent"
                                strokeColor: Theme.accent
                                strokeWidth: 1.5

                                PathPolyline {
                                    path: row.isEasing ? tool.playground.curveOf(slider.value, 16, 13) : []
                                }
                            }
                        }
                    }
                }
                ValueSlider {
                    id: slider

                    objectName: row.modelData.field
                    width: (tool.width - 12) / grid.columns - 12 - label.width - plot.width
                    height: 20
                    captionWidth: 66
                    name: row.modelData.name
                    caption: row.isEasing ? tool.easingNames[value] : row.isUnset ? tool.automaticCap : row.modelData.unit.arg(pressed ? value : row.setting)
                    from: row.modelData.from ?? 0
                    to: row.modelData.to ?? tool.easings.length - 1
                    stepSize: row.modelData.step ?? 1
                    onMoved: {
                        tool.playground.tuneRequested(row.modelData.field, row.valueText());
                        // During a drag, one showing ends before the next begins.
                        if (!pressed || (tool.playground.atRest && !tool.driver.playing))
                            tool.replay();
                    }
                    onPressedChanged: {
                        if (!pressed)
                            tool.replay();
                    }

                    // The mod's value lags during a drag, and would pull the handle back.
                    Binding on value {
                        when: !slider.pressed
                        value: row.isEasing ? tool.easings.indexOf(row.setting) : Number(row.setting)
                        restoreMode: Binding.RestoreNone
                    }
                }
            }
        }
    }
}

import QtQuick

// Makes its one child only while the condition holds. In Qt 6.4 a Loader cannot make a bound component.
Repeater {
    required property bool condition

    model: condition ? 1 : 0
}

import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// What the screens that play a walk share: its keys, its state, and what the window asks of a screen.
FocusScope {
    id: screen

    property WalkStepper stepper
    property bool singleKeys: true
    // The stops of F6.
    property list<Region> regions

    readonly property int phase: stepper?.phase ?? WalkStepper.Idle
    readonly property int activeQuestion: stepper?.activeQuestion ?? -1
    readonly property bool paused: stepper?.paused ?? false

    signal evaluate
    signal focusChoices
    // The figure or button that had the focus has gone away.
    signal focusLost
    signal openRequested
    signal summaryRequested

    function reset() { stepper.reset() }
    function stepForward() { stepper.stepForward() }
    function stepBack() { stepper.stepBack() }

    implicitHeight: 724
    implicitWidth: 1280

    Keys.onPressed: event => {
        const single = singleKeys && (event.modifiers & ~(Qt.ShiftModifier | Qt.KeypadModifier)) === 0
        if (event.key === Qt.Key_PageDown)
            stepForward()
        else if (event.key === Qt.Key_PageUp)
            stepBack()
        else if (single && [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key))
            evaluate()
        else if (single && event.key === Qt.Key_R)
            reset()
        else
            return
        event.accepted = true
    }

    Timer {
        interval: 0
        running: screen.Window.activeFocusItem === screen

        onTriggered: screen.focusLost()
    }
}

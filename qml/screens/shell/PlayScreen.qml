import QtQuick
import Shardwise.Controls

// What every screen shares: the keys that play and step it, and what the window asks of it.
FocusScope {
    id: screen

    property bool singleKeys: true
    // What is said if the window opens on it, in place of the usual words of arrival.
    property string greeting
    // The stops of F6.
    property list<Region> regions
    // Whether Ctrl+S is for something of its own, and not for the workspace.
    property bool savesItself: false
    // Whether it is in the middle of a walk or a pass.
    property bool running: false

    signal evaluate
    signal reset
    signal stepForward
    signal stepBack
    // The screen is being hidden, so it should stop playing and announcing.
    signal leave
    signal focusChoices
    // The figure or button that had the focus has gone away.
    signal focusLost
    signal openRequested
    signal saveRequested
    signal summaryRequested
    signal planRequested
    signal simulationRequested
    signal layerRequested
    signal lectureRequested(bool toEdit)
    signal lessonExportRequested
    // Go on with the challenge of that screen.
    signal roundRequested(string key)
    // Go on to the next GPU, or with -1 back.
    signal gpuRequested(int offset)

    // A lesson's panel and an enlarged figure pass their keys on to this too.
    function takeKey(event: KeyEvent, withSingleKeys: bool) {
        const single = withSingleKeys && (event.modifiers & ~(Qt.ShiftModifier | Qt.KeypadModifier)) === 0
        if (event.key === Qt.Key_PageDown)
            stepForward()
        else if (event.key === Qt.Key_PageUp)
            stepBack()
        else if (single && [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key))
            evaluate()
        else if (single && event.key === Qt.Key_R)
            reset()
        else if (event.key === Qt.Key_G && event.modifiers & Qt.ControlModifier)
            gpuRequested(event.modifiers & Qt.ShiftModifier ? -1 : 1)
        else
            return
        event.accepted = true
    }

    implicitHeight: 724
    implicitWidth: 1280

    Keys.onPressed: event => takeKey(event, singleKeys)

    Delay {
        interval: 0
        wanted: screen.Window.activeFocusItem === screen

        onTimeout: screen.focusLost()
    }
}

import QtQuick
import Shardwise.ViewModels

// One element of an Explorable. It takes the focus when the cursor reaches it.
Item {
    id: part

    required property Explorable whole
    property int position
    property string speech
    property alias radius: ring.around
    // A delegate that is being removed has index -1, which must not match the "no cursor" value.
    readonly property bool current: position >= 0 && whole?.cursor === position

    Accessible.focusable: true
    Accessible.name: Speech.of(speech)
    Accessible.role: Accessible.ListItem
    onActiveFocusChanged: {
        // Not `current`, which is still stale when the next part takes the focus.
        if (!activeFocus && whole?.cursor === position && Window.active)
            whole.cursor = -1
    }
    onCurrentChanged: {
        if (current)
            forceActiveFocus()
    }

    FocusRing {
        id: ring
    }

    TapHandler {
        onTapped: part.whole.cursor = part.position
    }
}

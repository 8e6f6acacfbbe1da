import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A button for each change that would make some layout fit.
Flow {
    id: buttons

    required property list<string> names
    readonly property int count: choices.count

    signal taken(int index)

    spacing: Theme.gapSmall

    Repeater {
        id: choices

        model: buttons.names

        Button {
            required property int index
            required property string modelData

            text: modelData
            width: Math.min(implicitWidth, buttons.width)
            onTriggered: buttons.taken(index)
        }
    }
}

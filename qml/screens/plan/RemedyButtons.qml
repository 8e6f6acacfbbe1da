import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A button for each change that would make some layout fit.
Flow {
    id: buttons

    required property PlanViewModel plan
    readonly property int count: choices.count

    signal taken

    spacing: Theme.gapSmall

    Repeater {
        id: choices

        model: buttons.plan.remedies

        Button {
            required property int index
            required property string modelData

            text: modelData
            width: Math.min(implicitWidth, buttons.width)
            onTriggered: {
                buttons.taken()
                buttons.plan.takeRemedy(index)
            }
        }
    }
}

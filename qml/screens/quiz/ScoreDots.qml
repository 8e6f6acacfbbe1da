import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A dot for each question of a round: a tick, a cross, or empty while it is still to come.
Flow {
    id: dots

    // Asker.Outcome values.
    property list<int> outcomes

    spacing: Theme.space(6)

    Repeater {
        model: dots.outcomes.length

        Rectangle {
            id: dot

            required property int index
            readonly property int outcome: dots.outcomes[index] ?? Asker.Open
            readonly property color accent: outcome === Asker.Open ? Theme.edge : outcome === Asker.Right ? Theme.yes : Theme.no

            border.color: accent
            border.width: Theme.line
            color: outcome === Asker.Open ? Theme.surface : Theme.tint(accent)
            height: width
            radius: width / 2
            width: Theme.px(20)

            Icon {
                anchors.centerIn: parent
                implicitWidth: Theme.px(12)
                color: dot.accent
                name: dot.outcome === Asker.Right ? "check" : "cross"
                visible: dot.outcome !== Asker.Open
                weight: 2.2
            }
        }
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Buttons that add the cards which the puzzle is about.
Flow {
    id: choices

    required property CardList list
    readonly property list<listing> kinds: list.kinds
    readonly property var special: Array.from(list.special)

    signal added
    signal moreRequested

    spacing: Theme.gapTiny

    Repeater {
        model: choices.special.length

        Button {
            required property int index
            readonly property listing kind: choices.kinds[Math.min(choices.special[index] ?? 0, choices.kinds.length - 1)]

            implicitHeight: Theme.px(26)
            horizontalPadding: Theme.gapSmall
            text: `+ ${kind.name}`
            width: Math.min(implicitWidth, choices.width)
            Accessible.description: Speech.of(kind.facts)
            Accessible.name: Speech.of(qsTr("Add a card: %1").arg(kind.name))
            onTriggered: {
                choices.list.add(choices.special[index])
                choices.added()
            }
        }
    }

    Button {
        implicitHeight: Theme.px(26)
        horizontalPadding: Theme.gapSmall
        text: qsTr("Add a card…")
        onTriggered: choices.moreRequested()
    }
}

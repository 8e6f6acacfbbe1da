import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme

// A card beside the lessons: its name, one or two sentences, and its buttons.
Panel {
    id: card

    default property alias buttons: row.data
    property alias purpose: sentence.text

    spacing: Theme.gapSmall

    content: [
        Label {
            size: Theme.titleSize
            strong: true
            text: card.name
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        },
        Note {
            id: sentence

            size: Theme.controlSize
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        },
        Flow {
            id: row

            spacing: Theme.gapSmall
            Layout.fillWidth: true
        }
    ]
}

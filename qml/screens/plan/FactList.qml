import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Lines of a name and a value, which the screen reader speaks as one item.
Readout {
    id: list

    property list<listing> facts

    speech: Array.from(facts, fact => qsTr("%1: %2.").arg(fact.name).arg(fact.facts)).join(" ")

    Column {
        spacing: Theme.space(5)

        Repeater {
            model: list.facts

            Item {
                id: line

                required property listing modelData

                height: name.height
                width: list.width

                Note {
                    id: name

                    text: line.modelData.name
                    width: value.x - Theme.gapTiny
                    wrapMode: Text.Wrap
                }

                Label {
                    id: value

                    font.weight: Font.Medium
                    size: Theme.noteSize
                    text: line.modelData.facts
                    x: line.width - width
                }
            }
        }
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The wait and the speeds of the answers that are being written.
Region {
    id: card

    required property SimulateViewModel simulate
    readonly property list<segment> figures: Array.from(simulate.view.keyFigures(simulate.player.step))

    implicitHeight: sums.height + 2 * sums.y
    name: qsTr("Speed")

    Card {
        anchors.fill: parent
    }

    Readout {
        id: sums

        objectName: "speeds"
        speech: Array.from(card.figures, each => qsTr("%1: %2.").arg(each.label).arg(each.amount)).join(" ")
        width: card.width - 2 * x
        x: Theme.gutter
        y: Theme.gutter

        Grid {
            columnSpacing: Theme.padding
            columns: card.width >= Theme.px(460) ? 3 : 1
            rowSpacing: Theme.gapTiny

            Repeater {
                model: card.figures

                Column {
                    id: column

                    required property segment modelData

                    Label { font.weight: Font.Medium; size: Theme.noteSize; text: column.modelData.label }
                    Label { size: Theme.figureSize; strong: true; text: column.modelData.amount }
                }
            }
        }
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Each GPU's buffer at one step of a ring all-reduce, and what it has sent so far.
Item {
    id: figure

    required property RingViewModel ring
    // These properties let the figure be copied or saved.
    readonly property bool exportable: true
    readonly property string name: qsTr("The all-reduce as a ring")
    readonly property string description: ring.summary

    implicitHeight: Theme.px(290)

    Wires {
        barb: Theme.space(grid.tight ? 3 : 4)
        color: figure.ring.step > 0 ? Theme.tp : Theme.edge
        routes: Array.from({ length: grid.columns }, (unused, gpu) => {
            const last = gpu + 1 === grid.columns
            const from = grid.placeOfShard(gpu)
            const to = grid.placeOfShard(last ? 0 : gpu + 1)
            const [start, end] = [grid.x + from.x + from.width * 0.7, grid.x + to.x + to.width * 0.3]
            const top = last ? 2 : grid.y / 2
            return [[start, grid.y], [start, top], [end, top], [end, grid.y - 2]]
        })
    }

    CellGrid {
        id: grid

        objectName: "buffers"
        pitchX: Math.min(Theme.px(88), (figure.width - sent.width - Theme.gap - trimWidth) / Math.max(1, columns))
        room: Math.max(Theme.px(120), figure.height - y - Theme.px(70) - legend.height)
        table: figure.ring.buffers
        tight: columns > 8
        x: Math.max(sent.width + Theme.gap, Math.round((figure.width - width) / 2))
        y: Theme.space(26)
    }

    Note {
        id: sent

        text: qsTr("Bytes sent")
        x: grid.x - width - Theme.gap
        y: grid.y + grid.height + Theme.space(6)
    }

    Repeater {
        model: grid.columns

        Label {
            required property int index
            readonly property rect place: grid.placeOfShard(index)

            horizontalAlignment: Text.AlignHCenter
            size: Theme.noteSize
            text: figure.ring.bytesSent[index] ?? ""
            width: place.width
            x: grid.x + place.x
            y: sent.y
        }
    }

    Flow {
        id: legend

        spacing: Theme.gapSmall
        width: figure.width - x
        x: Math.max(0, Math.min(grid.x, figure.width - Theme.px(400)))
        y: sent.y + sent.height + Theme.gapSmall

        LegendEntry {
            color: (grid.legible ? CellColors.behindNumbers : CellColors.shades)[CellTable.Lit]
            meaning: qsTr("Just received")
        }

        LegendEntry {
            color: Theme.yes
            meaning: qsTr("Finished: the sum of all partials")
        }
    }
}

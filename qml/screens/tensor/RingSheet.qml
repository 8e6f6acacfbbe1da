import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The all-reduce, step by step, with each GPU's buffer.
Sheet {
    id: sheet

    property alias pass: ring.pass

    preferredWidth: Theme.px(Math.max(620, 170 + 52 * ring.buffers.columns))
    title: qsTr("The all-reduce as a ring")

    buttons: [
        Button {
            text: qsTr("Step back")
            whyDisabled: ring.step === 0 ? qsTr("This is the start.") : ""
            onTriggered: ring.move(-1)
        },
        Button {
            id: forward

            primary: true
            text: qsTr("Step forward")
            whyDisabled: ring.step === ring.stepCount ? qsTr("That was the last step.") : ""
            onTriggered: ring.move(1)
        }
    ]

    onOpened: {
        forward.forceActiveFocus()
        ring.move(0)
    }

    RingViewModel {
        id: ring
    }

    Shortcut { sequences: ["PgDown"]; onActivated: ring.move(1) }
    Shortcut { sequences: ["PgUp"]; onActivated: ring.move(-1) }

    Readout {
        spacing: Theme.gapTiny
        speech: `${ring.title}. ${ring.sentence}`
        Layout.fillWidth: true

        Label {
            objectName: "ringTitle"
            size: Theme.titleSize
            strong: true
            text: ring.title
        }

        Prose {
            text: ring.sentence
            verticalAlignment: Text.AlignTop
            Layout.fillWidth: true
            Layout.minimumHeight: Theme.px(42)
        }
    }

    Item {
        id: stage

        implicitHeight: sent.y + sent.height
        Layout.fillWidth: true

        Wires {
            barb: Theme.space(grid.tight ? 3 : 4)
            color: ring.step > 0 ? Theme.tp : Theme.edge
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
            pitchX: Math.min(Theme.px(64), (stage.width - sent.width - Theme.gap - trimWidth) / Math.max(1, columns))
            room: Math.min(Theme.px(272), Math.max(Theme.px(160), (sheet.parent?.height ?? 0) - Theme.px(400)))
            table: ring.buffers
            tight: columns > 8
            x: Math.max(sent.width + Theme.gap, Math.round((stage.width - width) / 2))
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
                text: ring.bytesSent[index] ?? ""
                width: place.width
                x: grid.x + place.x
                y: sent.y
            }
        }
    }

    Flow {
        spacing: Theme.gapSmall
        Layout.fillWidth: true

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

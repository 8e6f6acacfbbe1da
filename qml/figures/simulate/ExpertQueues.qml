import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Each expert's queue of tokens: waiting, being processed and done.
Item {
    id: queues

    required property RunFigure owner
    readonly property ExpertsView view: owner.run as ExpertsView
    readonly property list<int> loads: view.loads
    readonly property bool filled: owner.step > view.sendStep || (owner.step === view.sendStep && owner.arrived)
    readonly property string picked: probe.picked
    readonly property real top0: Theme.px(36)
    readonly property real pitch: (height - top0 + Theme.gapTiny) / loads.length
    readonly property real cardHeight: pitch - Theme.gapTiny
    // A short card shows its name beside the tokens instead of above them.
    readonly property real nameHeight: cardHeight >= Theme.px(44) ? Theme.px(20) : 0
    readonly property real firstSlot: nameHeight > 0 ? Theme.px(6) : Theme.px(22)
    readonly property real slotPitch: Math.min(Theme.px(27), (width - firstSlot - Theme.px(nameHeight > 0 ? 6 : 24)) / Math.max(...loads))

    // The y at which a token's route meets the expert's card.
    function portOf(expert: int, slot: int): real {
        return top0 + expert * pitch + cardHeight * (0.2 + 0.6 * (slot + 0.5) / loads[expert])
    }

    function slotOf(expert: int, slot: int): rect {
        return Qt.rect(firstSlot + slot * slotPitch, top0 + expert * pitch + nameHeight, slotPitch, cardHeight - nameHeight)
    }

    PanelTitle {
        remark: qsTr("tokens for each expert")
        title: qsTr("Load")
    }

    Repeater {
        model: queues.loads

        Rectangle {
            id: card

            required property int index
            required property int modelData
            readonly property bool busiest: queues.filled && Array.from(queues.loads).every((load, expert) => expert === index || load < modelData)
            readonly property string name: qsTr("Expert %1").arg(index)

            border.color: busiest ? Theme.ep : Theme.edge
            border.width: busiest ? Theme.boldLine : Theme.line
            color: busiest ? Theme.tint(Theme.ep) : Theme.surface
            height: queues.cardHeight
            radius: Theme.nodeRadius
            width: queues.width
            y: queues.top0 + index * queues.pitch

            Caption {
                choices: [qsTr("%1, on GPU %2").arg(card.name).arg(queues.view.hosts[card.index]), card.name, `${card.index}`]
                color: Theme.text
                height: queues.nameHeight > 0 ? queues.nameHeight + Theme.gapTiny : card.height
                horizontalAlignment: Text.AlignLeft
                strong: true
                width: (queues.nameHeight > 0 ? load.x : queues.firstSlot) - x
                x: Theme.px(7)
            }

            Label {
                id: load

                height: queues.nameHeight > 0 ? queues.nameHeight + Theme.gapTiny : card.height
                strong: true
                text: queues.filled ? card.modelData : ""
                x: card.width - width - Theme.px(7)
            }
        }
    }

    Repeater {
        model: queues.view.trips

        TokenChip {
            required property trip modelData
            readonly property rect slot: queues.slotOf(modelData.expert, modelData.slot)
            readonly property int ahead: modelData.step - queues.owner.step

            at: Qt.point(slot.x + slot.width / 2, slot.y + slot.height / 2)
            border.color: Theme.ep
            border.width: ahead > 0 ? Theme.line : 0
            color: ahead > 0 ? Theme.surface : ahead === 0 ? Theme.ground(Theme.ep) : FigureColors.tileFills[Tone.Plain]
            ink: ahead === 0 ? Theme.actionText : Theme.text
            letter: queues.view.letters[modelData.token]
            visible: queues.filled
            width: Math.min(slot.width - 1, slot.height - 3)
        }
    }

    Probe {
        id: probe

        // The first column is the expert itself.
        function placeOf(row: int, column: int): rect {
            const box = column === 0 ? Qt.rect(0, queues.top0 + row * queues.pitch, queues.nameHeight > 0 ? width : queues.firstSlot, queues.nameHeight || queues.cardHeight)
                                     : queues.slotOf(row, column - 1)
            return Qt.rect(box.x, box.y - y, box.width, box.height)
        }

        function speechOf(row: int, column: int): string {
            return queues.view.queued(row, column - 1, queues.owner.step)
        }

        columns: 1 + Math.max(...queues.loads)
        height: queues.height - y
        hint: qsTr("A row for each expert. Right goes through its tokens.")
        name: qsTr("Experts")
        objectName: "gpuBlocks"
        rowLengths: Array.from(queues.loads, load => queues.owner.step >= queues.view.sendStep ? load + 1 : 1)
        rows: queues.loads.length
        width: queues.width
        y: queues.top0
    }
}

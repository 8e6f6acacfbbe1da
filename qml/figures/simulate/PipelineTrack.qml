import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One schedule: each stage's passes, and the activations that it holds now.
Item {
    id: lane

    required property int index
    required property RunFigure owner
    property real headingHeight
    property real labelWidth
    property real lanesWidth
    property real heldWidth
    readonly property PipelineView view: owner.run as PipelineView
    readonly property track schedule: view.tracks[index]
    readonly property real pitch: chart.height / view.gpus
    readonly property string picked: probe.picked

    Label {
        id: name

        height: lane.headingHeight
        size: Theme.noteSize
        strong: true
        text: lane.schedule.name
    }

    Caption {
        choices: [lane.schedule.remark]
        height: name.height
        horizontalAlignment: Text.AlignLeft
        width: chart.x + chart.width - x
        x: name.width + Theme.gapSmall
    }

    Repeater {
        model: lane.view.gpus

        Caption {
            required property int index

            choices: [qsTr("Stage %1").arg(index + 1), `${index + 1}`]
            height: lane.pitch
            horizontalAlignment: Text.AlignLeft
            visible: height >= implicitHeight - 2 || index % 2 === 0
            width: lane.labelWidth - 2
            y: chart.y + index * height
        }
    }

    LaneChart {
        id: chart

        height: lane.height - y
        lanes: lane.schedule.lanes
        now: lane.view.timeAt(lane.owner.step)
        veiled: lane.owner.veiled
        width: lane.lanesWidth
        x: lane.labelWidth
        y: name.height

        Glide on now {}

        Repeater {
            model: lane.view.handOvers(lane.index, lane.owner.step)

            Packet {
                required property point modelData

                at: Qt.point(chart.playhead, (modelData.x + lane.owner.travel * (modelData.y - modelData.x) + 0.5) * lane.pitch)
                color: Theme.sends
                visible: lane.owner.travel < 1
            }
        }
    }

    Item {
        visible: lane.heldWidth > 0
        width: lane.heldWidth
        x: lane.width - width

        Caption {
            readonly property string plain: qsTr("Activations held")

            choices: lane.owner.veiled ? [plain] : [qsTr("Activations of up to %L1 micro-batches").arg(lane.schedule.mostHeld), qsTr("Holds up to %L1").arg(lane.schedule.mostHeld), plain]
            color: Theme.text
            height: name.height
            horizontalAlignment: Text.AlignLeft
            strong: true
            width: parent.width
        }

        TileView {
            height: chart.height
            tile: lane.view.held(lane.index, lane.owner.step)
            width: Math.min(parent.width, lane.view.mostHeld * Theme.px(lane.view.interleaves ? 40 : 24))
            y: chart.y
        }
    }

    Probe {
        id: probe

        // The first column is the stage as a whole.
        function placeOf(row: int, column: int): rect {
            const box = column === 0 ? Qt.rect(0, 0, chart.x, 0) : chart.placeOf(row, column - 1)
            return Qt.rect(box.x, row * lane.pitch, box.width, lane.pitch)
        }

        function speechOf(row: int, column: int): string {
            if (column === 0)
                return lane.view.describeStage(lane.index, row, lane.owner.step, !lane.owner.veiled)
            return chart.isHidden(row, column - 1) ? lane.owner.hiddenWords : lane.view.describeBar(lane.index, row, column - 1)
        }

        columns: Math.max(...rowLengths)
        description: lane.owner.veiled ? "" : lane.schedule.result
        hint: qsTr("Down moves through the stages, and Right through their passes.")
        height: chart.height
        name: lane.schedule.name
        objectName: "track"
        rowLengths: Array.from(lane.schedule.lanes.lengths, length => length + 1)
        rows: lane.view.gpus
        width: chart.x + chart.width
        y: chart.y
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A grid of TP groups, with a row per replica and a column per stage, above lanes and transfer counts.
TogetherGeometry {
    id: figure

    gridBottom: (slide ? legend.y : below.y) - Theme.gapSmall
    implicitHeight: gridTop + view.dp * Theme.px(view.dp > 2 ? 58 : 96) + below.height + legend.height + Theme.gapSmall
    picked: gpus.picked || numbers.picked || timeline.picked

    Repeater {
        model: figure.view.pp

        Caption {
            required property int index
            readonly property string stage: qsTr("Stage %1").arg(index + 1)

            choices: [qsTr("%1, with layers %2 and %3").arg(stage).arg(2 * index + 1).arg(2 * index + 2), stage]
            color: index === figure.lit.stage ? Theme.text : Theme.muted
            strong: true
            width: figure.stagePitch - figure.stageGap
            x: figure.labelWidth + index * figure.stagePitch
        }
    }

    Repeater {
        model: figure.view.dp

        Caption {
            required property int index

            choices: [qsTr("Replica %1").arg(index + 1), `${index + 1}`]
            color: Theme.text
            height: figure.replicaPitch - figure.replicaGap
            horizontalAlignment: Text.AlignLeft
            strong: true
            width: figure.labelWidth - 2
            y: figure.gridTop + index * figure.replicaPitch
        }
    }

    Repeater {
        model: figure.view.dp * figure.view.pp

        Rectangle {
            required property int index
            readonly property bool inPlay: index % figure.view.pp === figure.lit.stage
            readonly property color accent: Theme.colorOf(figure.lit.hue)

            border.color: inPlay ? accent : Theme.hairline
            border.width: inPlay ? Theme.boldLine : Theme.line
            color: inPlay ? Theme.tint(accent) : Theme.sunken
            height: figure.replicaPitch - figure.replicaGap
            radius: Theme.cardRadius
            width: figure.stagePitch - figure.stageGap
            x: figure.labelWidth + index % figure.view.pp * figure.stagePitch
            y: figure.gridTop + Math.floor(index / figure.view.pp) * figure.replicaPitch
        }
    }

    Repeater {
        model: figure.view.gpus

        TogetherCard {
            owner: figure
        }
    }

    Repeater {
        model: figure.view.gpus

        Packet {
            required property int index
            readonly property int replica: Math.floor(index / gpus.columns)
            readonly property int column: index % gpus.columns
            readonly property int first: column - column % figure.view.tp
            readonly property point from: figure.cardAt(replica, column)
            readonly property point to: figure.lit.hue === Hue.Tp ? figure.cardAt(replica, first + (column + 1) % figure.view.tp)
                : figure.lit.hue === Hue.Pp ? figure.cardAt(replica, column + (figure.lit.backward ? -1 : 1) * figure.view.tp)
                : figure.cardAt((replica + 1) % figure.view.dp, column)

            at: Qt.point(from.x + figure.travel * (to.x - from.x) + figure.cardSize.width / 2, from.y + figure.travel * (to.y - from.y) + figure.cardSize.height / 2)
            color: Theme.colorOf(figure.lit.hue)
            visible: figure.lit.transfer !== "" && first === figure.lit.stage * figure.view.tp && figure.travel < 1
            width: Theme.px(18)
        }
    }

    Probe {
        id: gpus

        function rankAt(row: int, column: int): int {
            return figure.view.rankOf(row, Math.floor(column / figure.view.tp), column % figure.view.tp)
        }

        function placeOf(row: int, column: int): rect {
            return Qt.rect(figure.cardAt(row, column).x - x, figure.cardAt(row, column).y - y, figure.cardSize.width, figure.cardSize.height)
        }

        function speechOf(row: int, column: int): string {
            return `${figure.view.groups(rankAt(row, column))} ${figure.view.holdings(rankAt(row, column), figure.step, false)}`
        }

        columns: figure.view.tp * figure.view.pp
        height: figure.view.dp * figure.replicaPitch - figure.replicaGap
        hint: qsTr("A row for each replica. Right goes through a stage's TP group, and on to the next stage.")
        name: qsTr("GPUs")
        objectName: "gpuBlocks"
        pickable: false
        rows: figure.view.dp
        width: figure.width - x
        x: figure.labelWidth
        y: figure.gridTop
    }

    Probe {
        id: numbers

        readonly property int side: figure.view.side
        readonly property int perGpu: figure.shownLayers * side + 2

        function placeOf(row: int, column: int): rect {
            const [card, within] = [figure.cardAt(Math.floor(row / side), Math.floor(column / perGpu)), column % perGpu]
            const tile = Math.min(figure.shownLayers, Math.floor(within / side))
            const across = figure.cellWidth * (tile === figure.shownLayers ? figure.flowCells / 2 : 1)
            return Qt.rect(card.x + figure.tileX(tile) + (within - tile * side) * across - x,
                           card.y + Theme.px(17) + row % side * figure.tileHeight / side - y, across, figure.tileHeight / side)
        }

        function speechOf(row: int, column: int): string {
            const [card, within] = [Math.min(gpus.columns - 1, Math.floor(column / perGpu)), column % perGpu]
            const gpu = gpus.rankAt(Math.floor(row / side), card)
            if (within >= perGpu - 2)
                return figure.view.flowCell(gpu, row % side, within - perGpu + 2, figure.step)
            const shown = figure.layerAt(Math.floor(card / figure.view.tp), Math.floor(within / side))
            return figure.view.cell(gpu, shown, figure.partOf(shown), row % side, within % side, figure.step)
        }

        function writeParts(reader: TextReader) {
            figure.view.writeMatrices(reader, figure.step)
        }

        columns: gpus.columns * perGpu
        height: gpus.height
        hint: qsTr("Each GPU's share of its layers, and then what goes in and comes out. Each number comes with its working.")
        name: qsTr("Numbers")
        objectName: "cells"
        rows: figure.view.dp * side
        width: gpus.width
        x: gpus.x
        y: gpus.y
    }

    Item {
        id: below

        height: figure.narrow ? tally.y + tally.height : Math.max(timeline.height, tally.height)
        visible: !figure.slide
        width: figure.width
        y: legend.y - height - Theme.gapTiny

        StageLanes {
            id: timeline

            owner: figure
            height: figure.view.pp * Theme.px(figure.view.pp > 2 ? 26 : 34) + Theme.px(16)
            labelWidth: Theme.px(72)
            labels: Array.from({ length: 2 * figure.view.pp }, (unused, row) => row % 2 === 0 ? qsTr("Stage %1").arg(row / 2 + 1) : qsTr("its links"))
            width: figure.narrow ? below.width : tally.x - Theme.padding
        }

        TallyList {
            id: tally

            gpu: figure.view.rankOf(0, Math.max(0, figure.lit.stage), 0)
            tallies: Array.from(figure.view.tallies(gpu, figure.step))
            veiled: figure.veiled
            width: figure.narrow ? below.width : Theme.px(270)
            x: below.width - width
            y: figure.narrow ? timeline.height + Theme.gapSmall : 0
        }
    }

    Legend {
        id: legend

        x: figure.labelWidth

        LegendEntry { color: Theme.tp; term: qsTr("TP"); meaning: qsTr("splits a layer, within a node"); visible: figure.view.tp > 1 }
        LegendEntry { color: Theme.pp; term: qsTr("PP"); meaning: qsTr("joins the stages"); visible: figure.view.pp > 1 }
        LegendEntry { color: Theme.colorOf(figure.view.replicaHue); term: qsTr("DP"); meaning: qsTr("joins the replicas"); visible: figure.view.dp > 1 }
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// ZeRO: a row for each GPU and a column for each part of the state. Sharded parts form a staircase.
DiagramFigure {
    id: figure

    readonly property int rowsTop: Theme.px(46)
    readonly property real rowsHeight: height - rowsTop - legend.height - Theme.gap
    readonly property Elision replicas: Elision {
        count: figure.diagram.gpus
        room: Math.min(count <= 16 ? 16 : 10, figure.rowsHeight / Theme.px(21))
    }
    // The omitted slices take the width of at most 5, so that the others stay wide enough to see.
    readonly property int gapSlices: Math.min(replicas.hiddenCount, 5)
    readonly property int slices: replicas.hiddenCount > 0 ? replicas.length - 1 + gapSlices : replicas.length
    readonly property real pitch: (rowsHeight + rowGap) / replicas.length
    readonly property int rowGap: rowsHeight / replicas.length > Theme.px(40) ? Theme.gapSmall : Theme.gapTiny
    readonly property bool narrow: width < Theme.px(400)
    readonly property int labelWidth: Theme.px((narrow ? 36 : 64) + 7 * Math.max(2, qsTr("%L1").arg(diagram.gpus).length))
    readonly property int narrowWidth: Math.max(Theme.px(60), (width - labelWidth) * diagram.whole[0].share)
    // Weights are column 0. Stage 1 shards column 2, and each later stage one more.
    readonly property int firstSharded: 3 - diagram.zero

    function columnX(column: int): int {
        return labelWidth + column * (narrowWidth + Theme.gapSmall)
    }

    function columnWidth(column: int): int {
        return column < 2 ? narrowWidth : width - columnX(2)
    }

    component Bracket: Item {
        id: bracket

        property alias term: termLabel.text
        property alias meaning: meaningLabel.text
        property alias color: rule.color

        height: Theme.px(20)

        Label {
            id: termLabel

            size: Theme.noteSize
            strong: true
        }

        Note {
            id: meaningLabel

            visible: x + width <= bracket.width
            x: termLabel.width + Theme.gapSmall
        }

        Rectangle {
            id: rule

            anchors.bottom: parent.bottom
            height: Theme.boldLine
            width: parent.width
        }
    }

    implicitHeight: rowsTop + Math.min(diagram.gpus, 5) * Theme.px(22) + Theme.gap + legend.height
    name: qsTr("Diagram of the ZeRO shards")
    rows: replicas.length

    Bracket {
        color: Theme.edge
        term: qsTr("Copied")
        visible: figure.firstSharded > 0
        width: figure.columnX(figure.firstSharded) - Theme.gapSmall - x
        x: figure.columnX(0)
    }

    Bracket {
        color: Theme.zero
        meaning: qsTr("each GPU keeps one slice in %L1").arg(figure.diagram.gpus)
        term: qsTr("ZeRO-%1").arg(figure.diagram.zero)
        width: figure.width - x
        x: figure.columnX(figure.firstSharded)
    }

    Label {
        size: Theme.noteSize
        strong: true
        text: qsTr("DP")
        y: Theme.px(26)
    }

    Repeater {
        model: figure.diagram.held

        Note {
            required property int index
            required property segment modelData

            text: modelData.label
            x: figure.columnX(index)
            y: Theme.px(26)
        }
    }

    Rectangle {
        color: Theme.dp
        height: Math.round(figure.pitch * (figure.rows - 1))
        width: Theme.boldLine
        x: Theme.px(8) - width / 2
        y: Math.round(figure.rowsTop + (figure.pitch - figure.rowGap) / 2)
    }

    Repeater {
        model: figure.replicas.shown

        Part {
            id: gpu

            required property int index
            required property int modelData
            readonly property bool gap: modelData < 0
            readonly property int firstSlice: index === figure.rows - 1 ? figure.slices - 1 : index

            height: Math.round(figure.pitch) - figure.rowGap
            position: index
            radius: Theme.barRadius
            speech: gap ? qsTr("%1 like these.").arg(figure.replicas.more) : figure.diagram.describe(modelData)
            whole: figure
            width: figure.width
            y: Math.round(figure.rowsTop + index * figure.pitch)

            Dot {
                anchors.verticalCenter: parent.verticalCenter
                visible: !gpu.gap
                width: 4 * Theme.boldLine
                x: Theme.px(8) - width / 2
            }

            Note {
                anchors.verticalCenter: parent.verticalCenter
                text: !figure.narrow ? (gpu.gap ? figure.replicas.more : qsTr("GPU %L1").arg(gpu.modelData))
                                     : gpu.gap ? "…" : qsTr("%L1").arg(gpu.modelData)
                x: Theme.px(22)
            }

            Repeater {
                model: figure.diagram.held

                ShardCell {
                    required property int index
                    required property segment modelData
                    readonly property bool sharded: index >= figure.firstSharded

                    from: sharded ? gpu.firstSlice / figure.slices : 0
                    height: gpu.height
                    omitted: gpu.gap
                    part: modelData
                    share: sharded ? (gpu.gap ? figure.gapSlices : 1) / figure.slices : 1
                    width: figure.columnWidth(index)
                    x: figure.columnX(index)
                }
            }
        }
    }

    Legend {
        id: legend

        x: figure.width > Theme.px(560) ? figure.labelWidth : 0

        LegendEntry {
            mark: LegendEntry.None
            meaning: figure.diagram.sum
            term: qsTr("Per GPU")
        }
    }
}

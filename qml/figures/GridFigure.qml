pragma ComponentBehavior: Bound

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import "Elision.js" as Elision

// Ranks on hardware: a row for each replica, a column for each stage, and a TP group where they cross.
DiagramFigure {
    id: figure

    readonly property bool staged: diagram.pp > 1
    readonly property int labelWidth: diagram.dp > 1 ? Theme.px(diagram.dp > 999 ? 104 : diagram.dp > 99 ? 84 : 76) : 0
    readonly property int headerHeight: staged ? Theme.px(36) : 0
    readonly property real roomWidth: width - labelWidth
    readonly property real roomHeight: height - headerHeight - legend.height - Theme.gutter
    readonly property var stages: Elision.shown(diagram.pp, Math.min(12, (roomWidth + arrowLength) / Theme.px(88)))
    readonly property var replicas: Elision.shown(diagram.dp, Math.min(diagram.dp <= 8 ? 8 : 6, roomHeight / Theme.px(staged ? 54 : 42)))
    readonly property int arrowLength: Theme.space(26)
    readonly property int linkLength: Math.max(Theme.space(14), Math.min(Theme.space(32), roomHeight / rows * 0.34))
    readonly property real columnPitch: (roomWidth + arrowLength) / columns
    readonly property int groupWidth: columnPitch - arrowLength
    readonly property int groupHeight: Math.min((roomHeight + linkLength) / rows - linkLength, Math.max(groupWidth * 0.8, Theme.px(60)), Theme.px(220))
    readonly property int rowPitch: groupHeight + linkLength
    readonly property int gridTop: headerHeight + (roomHeight + linkLength - rows * rowPitch) / 2
    readonly property string moreStages: qsTr("%1 more").arg(Elision.number(Elision.hiddenCount(diagram.pp, stages)))
    readonly property string moreReplicas: qsTr("%1 more").arg(Elision.number(Elision.hiddenCount(diagram.dp, replicas)))

    function columnX(column: int): int {
        return Math.round(labelWidth + column * columnPitch)
    }

    implicitHeight: headerHeight + Math.min(diagram.dp, 3) * Theme.px(40) + Theme.gutter + legend.height
    name: qsTr("Diagram of the layout")
    columns: stages.length
    rows: replicas.length

    Repeater {
        model: figure.staged ? figure.stages : []

        Column {
            id: header

            required property int index
            required property int modelData
            readonly property bool gap: modelData === Elision.gap

            width: figure.groupWidth
            x: figure.columnX(index)
            y: figure.gridTop - figure.headerHeight

            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                font.weight: Font.Medium
                size: Theme.noteSize
                text: header.gap ? figure.moreStages : qsTr("Stage %1").arg(header.modelData + 1)
            }

            Note {
                anchors.horizontalCenter: parent.horizontalCenter
                size: Theme.tinySize
                text: header.gap ? qsTr("stages") : figure.diagram.layersOf(header.modelData)
            }
        }
    }

    Repeater {
        model: figure.diagram.dp > 1 ? figure.replicas : []

        Note {
            required property int index
            required property int modelData

            height: figure.groupHeight
            text: modelData === Elision.gap ? figure.moreReplicas : qsTr("Replica %1").arg(Elision.number(modelData + 1))
            y: figure.gridTop + index * figure.rowPitch
        }
    }

    Repeater {
        model: figure.count

        Part {
            id: cell

            required property int index
            readonly property int row: index / figure.columns
            readonly property int column: index % figure.columns
            readonly property int replica: figure.replicas[row] ?? Elision.gap
            readonly property int stage: figure.stages[column] ?? Elision.gap
            readonly property bool gap: replica === Elision.gap || stage === Elision.gap

            height: figure.groupHeight
            position: index
            radius: Theme.nodeRadius
            speech: replica === Elision.gap ? qsTr("%1 replicas like these.").arg(figure.moreReplicas)
                  : stage === Elision.gap ? qsTr("%1 stages like these.").arg(figure.moreStages)
                  : figure.diagram.describe(replica, stage)
            whole: figure
            width: figure.groupWidth
            x: figure.columnX(column)
            y: figure.gridTop + row * figure.rowPitch

            GpuGroup {
                id: group

                anchors.fill: parent
                firstRank: cell.gap ? 0 : figure.diagram.firstRank(cell.replica, cell.stage)
                lastRankOfAll: figure.diagram.gpus - 1
                size: figure.diagram.tp
                visible: !cell.gap
                wide: !figure.staged
            }

            Omission {
                anchors.fill: parent
                visible: cell.gap
            }

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.pp
                height: width
                name: "arrow"
                visible: cell.column < figure.columns - 1
                weight: Theme.projector ? 2.2 : 1.6
                width: figure.arrowLength - 6
                x: parent.width + 3
            }

            // A GPU averages with those that hold the same shard, so wide tiles get a link each.
            Repeater {
                model: cell.row === 0 ? 0 : group.wide ? group.tileColumns : 1

                Link {
                    required property int index

                    height: figure.linkLength
                    x: Math.round((group.wide ? group.tileCenter(index) : cell.width / 2) - width / 2)
                    y: -height
                }
            }
        }
    }

    Legend {
        id: legend

        x: figure.width > Theme.px(820) ? figure.labelWidth : 0

        LegendEntry {
            color: figure.diagram.tp > 1 ? Theme.tp : Theme.compute
            meaning: figure.diagram.tp > 1 ? qsTr("%1 GPUs split each layer").arg(figure.diagram.tp) : qsTr("one holds each stage")
            term: figure.diagram.tp > 1 ? qsTr("TP") : qsTr("GPU")
        }

        LegendEntry {
            color: Theme.pp
            mark: LegendEntry.Arrow
            meaning: qsTr("activations move to the next stage")
            term: qsTr("PP")
            visible: figure.staged
        }

        LegendEntry {
            color: Theme.dp
            mark: LegendEntry.Link
            meaning: qsTr("replicas average their gradients")
            term: qsTr("DP")
            visible: figure.diagram.dp > 1
        }
    }
}

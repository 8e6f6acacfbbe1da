import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Maps ranks to GPUs: a row for each replica, a column for each stage, and that stage's GPUs in each cell.
Explorable {
    id: figure

    required property RankGrid ranks
    // Whether the legend says where each group is placed and which links it uses.
    property bool withPlaces: false
    // A new object on every change, so that bindings that call functions of `ranks` are re-evaluated.
    readonly property var shown: ({ ranks: ranks, axes: ranks.axes })
    readonly property bool staged: ranks.pp > 1
    readonly property int labelWidth: ranks.dp > 1 ? Theme.px(ranks.dp > 999 ? 104 : ranks.dp > 99 ? 84 : 76) : 0
    readonly property int headerHeight: staged ? Theme.px(36) : 0
    readonly property real roomWidth: width - labelWidth
    readonly property real roomHeight: height - headerHeight - legend.height - Theme.padding
    readonly property Elision stages: Elision {
        count: figure.ranks.pp
        room: Math.min(12, (figure.roomWidth + figure.arrowLength) / Theme.px(88))
    }
    readonly property Elision replicas: Elision {
        count: figure.ranks.dp
        room: Math.min(count <= 8 ? 8 : 6, figure.roomHeight / Theme.px(figure.staged ? 48 : 42))
    }
    readonly property int arrowLength: Theme.space(26)
    readonly property int linkLength: Math.max(Theme.space(14), Math.min(Theme.space(32), roomHeight / rows * 0.34))
    readonly property real columnPitch: (roomWidth + arrowLength) / columns
    readonly property int groupWidth: columnPitch - arrowLength
    // With a single replica the boxes are taller, which leaves room for the rank labels.
    readonly property real tallness: ranks.dp === 1 ? 2.4 : 0.8
    readonly property int groupHeight: Math.min((roomHeight + linkLength) / rows - linkLength, Math.max(groupWidth * tallness, Theme.px(60)), Theme.px(220))
    readonly property int rowPitch: groupHeight + linkLength
    readonly property int gridTop: headerHeight + (roomHeight + linkLength - rows * rowPitch) / 2
    readonly property Tiling tiling: Tiling {
        height: figure.groupHeight
        lastRank: figure.ranks.gpus - 1
        size: figure.ranks.boxSize
        wide: !figure.staged
        width: figure.groupWidth
    }

    function columnX(column: int): int {
        return Math.round(labelWidth + column * columnPitch)
    }

    implicitHeight: headerHeight + Math.min(ranks.dp, 3) * Theme.px(40) + Theme.padding + legend.height
    description: withPlaces ? `${ranks.description} ${ranks.places}` : ranks.description
    name: qsTr("Diagram of the layout")
    columns: stages.length
    rows: replicas.length

    Repeater {
        model: figure.staged ? figure.stages.shown : []

        Column {
            id: header

            required property int index
            required property int modelData
            readonly property bool gap: modelData < 0

            width: figure.groupWidth
            x: figure.columnX(index)
            y: figure.gridTop - figure.headerHeight

            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                font.weight: Font.Medium
                size: Theme.noteSize
                text: header.gap ? figure.stages.more : qsTr("Stage %1").arg(header.modelData + 1)
            }

            Note {
                anchors.horizontalCenter: parent.horizontalCenter
                size: Theme.tinySize
                text: header.gap ? qsTr("stages") : figure.shown.ranks.layersOf(header.modelData)
            }
        }
    }

    Repeater {
        model: figure.ranks.dp > 1 ? figure.replicas.shown : []

        Note {
            required property int index
            required property int modelData

            height: figure.groupHeight
            text: modelData < 0 ? figure.replicas.more : qsTr("Replica %L1").arg(modelData + 1)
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
            readonly property int replica: figure.replicas.shown[row] ?? -1
            readonly property int stage: figure.stages.shown[column] ?? -1
            readonly property bool gap: replica < 0 || stage < 0

            height: figure.groupHeight
            position: index
            radius: Theme.nodeRadius
            speech: replica < 0 ? qsTr("%1 replicas like these.").arg(figure.replicas.more)
                  : stage < 0 ? qsTr("%1 stages like these.").arg(figure.stages.more)
                  : figure.shown.ranks.describe(replica, stage)
            whole: figure
            width: figure.groupWidth
            x: figure.columnX(column)
            y: figure.gridTop + row * figure.rowPitch

            OnlyWhile {
                anchors.fill: parent
                wanted: !cell.gap

                GpuGroup {
                    firstRank: figure.shown.ranks.firstRank(cell.replica, cell.stage)
                    rankPattern: figure.tiling.rankPattern
                    tiles: figure.tiling.tiles
                }
            }

            OnlyWhile {
                anchors.fill: parent
                wanted: cell.gap

                Omission {}
            }

            Note {
                readonly property int first: cell.gap ? 0 : figure.shown.ranks.firstRank(cell.replica, cell.stage)

                size: Theme.tinySize
                text: visible ? qsTr("GPUs %L1–%L2").arg(first).arg(first + figure.ranks.boxSize - 1) : ""
                // Shown if the tiles are too small for rank labels and the range fits beside the link.
                visible: !cell.gap && figure.tiling.rankPattern === "" && figure.linkLength >= Theme.px(14)
                         && cell.width >= Theme.px(figure.ranks.gpus > 999 ? 280 : 176)
                y: parent.height
            }

            Arrow {
                anchors.verticalCenter: parent.verticalCenter
                visible: cell.column < figure.columns - 1
                width: figure.arrowLength - 2 * Theme.gapTiny
                x: parent.width + Theme.gapTiny
            }

            // A GPU averages gradients with those that hold the same shard, so each wide tile gets a link.
            Repeater {
                model: cell.row === 0 ? 0 : figure.staged ? 1 : figure.tiling.columns

                Link {
                    required property int index

                    height: figure.linkLength
                    x: Math.round((figure.staged ? cell.width : 2 * (figure.tiling.tiles[index]?.x ?? 0) + figure.tiling.tileWidth) / 2 - width / 2)
                    y: -height
                }
            }
        }
    }

    Legend {
        id: legend

        x: figure.width > Theme.px(820) ? figure.labelWidth : 0

        Repeater {
            model: figure.ranks.axes

            LegendEntry {
                required property rankAxis modelData

                color: Theme.colorOf(modelData.hue)
                mark: modelData.hue === Hue.Pp ? LegendEntry.Arrow : modelData.hue === Hue.Dp ? LegendEntry.Link : LegendEntry.Square
                meaning: figure.withPlaces && modelData.place || modelData.meaning
                term: modelData.name
            }
        }
    }
}

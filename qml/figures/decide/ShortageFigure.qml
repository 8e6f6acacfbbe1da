import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Compares the training state with all usable memory, and the chosen GPUs with those still needed.
DiagramFigure {
    id: figure

    readonly property int mostTiles: 96
    readonly property int total: Math.max(diagram.gpus, diagram.neededGpus)
    readonly property int gpusPerTile: Math.pow(2, Math.max(0, Math.ceil(Math.log2(total / mostTiles))))
    readonly property int ownedTiles: Math.max(1, Math.floor(diagram.gpus / gpusPerTile))
    readonly property int tileCount: ownedTiles + Math.ceil((total - diagram.gpus) / gpusPerTile)
    readonly property int tilesTop: bar.height + Theme.gutter
    readonly property real tilesHeight: height - tilesTop - legend.height - Theme.gutter
    // A multiple of 8 columns, chosen so that a tile is not much taller than it is wide.
    readonly property int tileColumns: Math.min(tileCount, 8 * Math.max(1, Math.round(Math.sqrt(tileCount * width / Math.max(1, tilesHeight) / 1.3) / 8)))
    readonly property int tileRows: Math.ceil(tileCount / tileColumns)
    readonly property string haveText: qsTr("%Ln GPU(s) chosen", "", diagram.gpus)
    readonly property string missingText: qsTr("%Ln more GPU(s) needed", "", total - diagram.gpus)

    implicitHeight: tilesTop + Theme.px(64) + Theme.gutter + legend.height
    name: qsTr("Diagram of the shortfall")
    rows: 2

    Part {
        height: bar.height
        position: 0
        radius: Theme.barRadius
        speech: qsTr("%1, against %2 usable.").arg(figure.diagram.sum).arg(figure.diagram.limit)
        whole: figure
        width: parent.width

        CapacityBar {
            id: bar

            barHeight: Theme.px(24)
            limit: qsTr("%1 usable in all").arg(figure.diagram.limit)
            limitShare: figure.diagram.limitShare
            segments: figure.diagram.held
            width: parent.width
        }
    }

    Part {
        height: figure.tilesHeight
        position: 1
        speech: figure.diagram.neededGpus > 0 ? qsTr("%1; %2.").arg(figure.haveText).arg(figure.missingText) : figure.haveText
        whole: figure
        width: parent.width
        y: figure.tilesTop

        Grid {
            id: tiles

            readonly property int tileWidth: Math.min((parent.width + spacing) / columns - spacing, 3 * tileHeight)
            readonly property int tileHeight: Math.min((parent.height + spacing) / figure.tileRows - spacing, Theme.px(140))

            anchors.centerIn: parent
            columns: figure.tileColumns
            spacing: figure.tileCount > 32 ? Theme.gapTiny : Theme.gapSmall

            Repeater {
                model: figure.tileCount

                Rectangle {
                    id: tile

                    required property int index
                    readonly property bool owned: index < figure.ownedTiles

                    color: owned ? Theme.compute : "transparent"
                    height: tiles.tileHeight
                    radius: Math.min(Theme.nodeRadius, height / 5)
                    width: tiles.tileWidth

                    DashedBox {
                        anchors.fill: parent
                        color: Theme.no
                        fill: Theme.tint(Theme.no)
                        radius: tile.radius
                        visible: !tile.owned
                    }

                    Label {
                        anchors.centerIn: parent
                        color: tile.owned ? Theme.actionText : Theme.no
                        font.weight: Font.Medium
                        size: Theme.noteSize
                        text: qsTr("GPU %1").arg(tile.index)
                        visible: figure.gpusPerTile === 1 && tile.width > Theme.px(52) && tile.height > height
                    }
                }
            }
        }
    }

    Legend {
        id: legend

        Repeater {
            model: figure.diagram.held

            LegendEntry {
                required property segment modelData

                color: Theme.colorOf(modelData.hue)
                meaning: modelData.label
            }
        }

        LegendEntry {
            color: Theme.compute
            meaning: figure.haveText
        }

        LegendEntry {
            color: Theme.no
            mark: LegendEntry.Outline
            meaning: figure.missingText
            visible: figure.diagram.neededGpus > 0
        }

        LegendEntry {
            mark: LegendEntry.None
            meaning: qsTr("A tile is up to %L1 GPUs").arg(figure.gpusPerTile)
            visible: figure.gpusPerTile > 1
        }
    }
}

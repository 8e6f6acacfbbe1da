pragma ComponentBehavior: Bound

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import "Elision.js" as Elision

// The GPUs of one TP group as tiles, which show their ranks when there is room.
Rectangle {
    id: group

    property int size: 1
    property int firstRank
    // The widest rank in the figure, so that all its groups decide alike whether ranks fit.
    property int lastRankOfAll
    // One row of wide tiles, in place of a block of squares.
    property bool wide: false

    readonly property color accent: size > 1 ? Theme.tp : Theme.compute
    readonly property int inset: Math.min(Theme.gapSmall, height / 7)
    readonly property int seam: wide ? inset : Math.max(2, inset / 2 + 1)
    readonly property var members: Elision.shown(size, wide ? Math.min(16, width / Theme.px(40)) : 8)
    readonly property int tileRows: wide || side(1) >= side(2) ? 1 : 2
    readonly property int tileColumns: Math.ceil(members.length / tileRows)
    readonly property real tileWidth: wide || size === 1 ? (width - 2 * inset + seam) / tileColumns - seam : side(tileRows)
    readonly property real tileHeight: wide || size === 1 ? height - 2 * inset : tileWidth

    function side(rows: int): int {
        const columns = Math.ceil(members.length / rows)
        return Math.floor(Math.min((width - 2 * inset + seam) / columns, (height - 2 * inset + seam) / rows) - seam)
    }

    function tileCenter(column: int): real {
        return tiles.x + column * (tileWidth + seam) + tileWidth / 2
    }

    function rankLabel(rank: int): string {
        const room = tileHeight < metrics.height ? 0 : tileWidth - Theme.gapTiny
        const widest = Elision.number(lastRankOfAll)
        if (metrics.advanceWidth(qsTr("GPU %1").arg(widest)) <= room)
            return qsTr("GPU %1").arg(Elision.number(rank))
        return metrics.advanceWidth(widest) <= room ? Elision.number(rank) : ""
    }

    border.color: accent
    border.width: Theme.line
    color: Theme.tint(accent)
    radius: Theme.nodeRadius

    Grid {
        id: tiles

        anchors.centerIn: parent
        columns: group.tileColumns
        spacing: group.seam

        Repeater {
            model: group.members

            Rectangle {
                id: tile

                required property int modelData
                readonly property bool gap: modelData === Elision.gap

                color: gap ? "transparent" : Theme.ground(group.accent)
                height: group.tileHeight
                radius: Math.min(Theme.controlRadius - 1, height / 4)
                width: group.tileWidth

                Label {
                    anchors.centerIn: parent
                    color: tile.gap ? Theme.muted : Theme.actionText
                    font.weight: Font.Medium
                    size: Theme.tinySize
                    text: tile.gap ? "…" : group.rankLabel(group.firstRank + tile.modelData)
                }
            }
        }
    }

    FontMetrics {
        id: metrics

        font.family: Theme.family
        font.pixelSize: Theme.tinySize
        font.weight: Font.Medium
    }
}

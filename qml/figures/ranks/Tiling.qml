import QtQuick
import Shardwise.Theme

// Lays out the GPU tiles in the box of one replica's stage. All groups of a figure share one Tiling.
QtObject {
    id: tiling

    property int size: 1
    property int lastRank
    property real width
    property real height
    // Whether to use one row of wide tiles instead of a block of squares.
    property bool wide: false

    readonly property int inset: Math.min(Theme.gapSmall, height / 7)
    readonly property int seam: wide ? inset : Math.max(2, inset / 2 + 1)
    readonly property Elision members: Elision {
        count: tiling.size
        room: tiling.wide ? Math.min(16, tiling.width / Theme.px(40)) : 8
    }
    readonly property int rows: wide ? 1 : Array.of(1, 2, 4).reduce((best, count) => side(count) > side(best) ? count : best)
    readonly property int columns: Math.ceil(members.length / rows)
    readonly property real tileWidth: wide || size === 1 ? (width - 2 * inset + seam) / columns - seam : side(rows)
    readonly property real tileHeight: wide || size === 1 ? height - 2 * inset : tileWidth
    readonly property var tiles: members.shown.map((member, index) => tileAt(member, index))
    readonly property FontMetrics metrics: FontMetrics {
        font: Theme.fontOf(Theme.tinySize, Font.Medium)
    }
    // The longest rank label format that fits every tile, or empty if none does.
    readonly property string rankPattern: tileHeight < metrics.height ? ""
        : fits(qsTr("GPU %L1")) ? qsTr("GPU %L1") : fits("%L1") ? "%L1" : ""

    function side(rowCount: int): int {
        const columnCount = Math.ceil(members.length / rowCount)
        return Math.floor(Math.min((width - 2 * inset + seam) / columnCount, (height - 2 * inset + seam) / rowCount) - seam)
    }

    function fits(pattern: string): bool {
        return metrics.advanceWidth(pattern.arg(lastRank)) <= tileWidth - Theme.gapTiny
    }

    function tileAt(member: int, index: int): var {
        const left = (width + seam - columns * (tileWidth + seam)) / 2 + index % columns * (tileWidth + seam)
        const top = (height + seam - rows * (tileHeight + seam)) / 2 + Math.floor(index / columns) * (tileHeight + seam)
        return { member: member, x: Math.round(left), y: Math.round(top), width: Math.round(tileWidth), height: tileHeight }
    }
}

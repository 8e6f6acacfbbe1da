import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Draws a CellTable with a gap (seam) between shards. A large table is painted instead of built from items.
Explorable {
    id: grid

    required property CellTable table
    // The distance from one column to the next, inside a shard.
    property real pitchX: Theme.px(48)
    // The height that the cells and their seams may take.
    property real room: Theme.px(300)
    property bool tight: false
    property bool framed: true
    property bool labels: true
    property bool briefLabels: false
    property bool dim: false
    // Whether a shard is computing, and which one (-1 for all).
    property bool working: false
    property int activeShard: -1
    // The progress, from 0 to 1, of the rows sliding in one after another.
    property real arrival: 1

    readonly property bool painted: table.painted
    readonly property int pad: !framed ? 0 : !tight ? Theme.space(5) : table.shardCount > 8 ? 2 : 3
    readonly property int seam: !framed ? (tight ? 2 : Theme.gapTiny) : 2 * pad + (tight ? 2 : Theme.gapSmall)
    readonly property int seamsAcross: table.cutByColumns ? (table.shardCount - 1) * seam : 0
    readonly property int seamsDown: table.cutByRows ? (table.shardCount - 1) * seam : 0
    readonly property real pitchY: Math.max(2, Math.min(Theme.px(44), (room - seamsDown) / Math.max(1, rows)))
    readonly property real leastPitch: Math.min(pitchX, pitchY)
    readonly property int gap: leastPitch >= Theme.px(30) ? Theme.gapTiny : leastPitch >= 16 ? 2 : leastPitch >= 6 ? 1 : 0
    readonly property int cellsLeft: pad + (framed && labels && table.cutByRows ? Theme.px(briefLabels ? 16 : 48) : 0)
    readonly property int cellsTop: pad + (framed && labels && table.cutByColumns ? Theme.px(24) : 0)
    // The width taken by everything but the columns.
    readonly property int trimWidth: cellsLeft + seamsAcross + pad
    readonly property int numberSize: Math.min(Theme.px(16), Math.max(Theme.tinySize * Math.min(1, (pitchY - 2) / Theme.tinySize), 0.48 * pitchY),
                                               (pitchX - gap - 2) / (0.63 * Math.max(2, table.longestText)))
    readonly property bool legible: numberSize >= Theme.tinySize

    // A new shape changes these values many times, so the cells are placed only once they have settled.
    readonly property var measures: [pitchX, pitchY, gap, seam, cellsLeft, cellsTop, rows, columns, numberSize, table.shardCount, table.cutByRows]
    property var settled
    property var placed: ({ rows: [], columns: [], shards: [], numberSize: 0 })

    // Emitted when a GPU's label is clicked.
    signal shardPicked(int shard)

    function place() {
        placed = {
            rows: Array.from({ length: rows }, (unused, row) => cellRect(row, 0)),
            columns: Array.from({ length: columns }, (unused, column) => cellRect(0, column)),
            shards: Array.from({ length: table.shardCount }, (unused, shard) => shardRect(shard)),
            numberSize: numberSize
        }
    }

    function placeOf(row: int, column: int): rect {
        const [down, across] = [placed.rows[row], placed.columns[column]]
        return down && across ? Qt.rect(across.x, down.y, across.width, down.height) : Qt.rect(0, 0, 0, 0)
    }

    function placeOfShard(shard: int): rect {
        return placed.shards[shard] ?? Qt.rect(0, 0, 0, 0)
    }

    function seamsBefore(index: int): real {
        return seam * Math.min(table.shardCount - 1, Math.floor(index / Math.max(1, table.shardLength)))
    }

    function cellRect(row: int, column: int): rect {
        const left = cellsLeft + column * pitchX + (table.cutByColumns ? seamsBefore(column) : 0)
        const top = cellsTop + row * pitchY + (table.cutByRows ? seamsBefore(row) : 0)
        return Qt.rect(Math.round(left), Math.round(top), Math.round(left + pitchX - gap) - Math.round(left),
                       Math.round(top + pitchY - gap) - Math.round(top))
    }

    function shardRect(shard: int): rect {
        const first = shard * table.shardLength
        const last = shard + 1 < table.shardCount ? first + table.shardLength - 1 : (table.cutByRows ? rows : columns) - 1
        if (table.cutByRows) {
            const top = cellRect(first, 0).top - pad
            return Qt.rect(0, top, width, cellRect(last, 0).bottom + pad - top)
        }
        const left = cellRect(0, first).left - pad
        return Qt.rect(left, 0, cellRect(0, last).right + pad - left, height)
    }

    function indexAt(point: point): int {
        let row = rows - 1
        let column = columns - 1
        while (row > 0 && cellRect(row, 0).top > point.y)
            --row
        while (column > 0 && cellRect(0, column).left > point.x)
            --column
        return row * columns + column
    }

    function writeParts(reader: TextReader) {
        reader.matrix(`${name} ${table.caption}`.trim(), columns, table.texts())
    }

    columns: table.columns
    description: table.description
    height: cellRect(rows - 1, 0).bottom + pad
    name: table.name
    rows: table.rows
    visible: rows > 0
    width: cellRect(0, columns - 1).right + pad

    onSettledChanged: place()
    onCursorChanged: {
        rover.speech = table.speechAt(cursor)
        rover.follow()
    }

    Binding { delayed: true; property: "settled"; target: grid; value: grid.measures }

    Connections {
        function onChanged() {
            rover.speech = grid.table.speechAt(grid.cursor)
        }

        target: grid.table
    }

    Repeater {
        model: grid.framed ? grid.table.shardCount : 0

        ShardFrame {
            required property int index
            readonly property rect place: grid.placeOfShard(index)

            active: grid.working && (grid.activeShard < 0 || grid.activeShard === index)
            brief: grid.table.cutByRows ? grid.briefLabels : grid.placeOfShard(0).width < Theme.tinySize * (grid.table.shardCount > 10 ? 4 : 3.5)
            gpu: index
            height: place.height
            labelRoom: grid.table.cutByRows ? Qt.rect(grid.pad / 2, 0, grid.cellsLeft - grid.pad, height)
                                            : Qt.rect(0, 0, grid.labels ? width : 0, grid.cellsTop)
            width: place.width
            x: place.x
            y: place.y
            onPicked: grid.shardPicked(index)
        }
    }

    Repeater {
        model: grid.table

        CellFace {
            required property int cellRow
            required property int cellColumn
            required property int shard
            required property int columnInShard
            required property int rowInShard
            readonly property rect place: grid.placeOf(cellRow, cellColumn)
            readonly property real arrived: Math.max(0, Math.min(1, 3 * grid.arrival - 2 * cellRow / Math.max(1, grid.rows - 1)))

            dim: grid.dim
            height: place.height
            objectName: "cell"
            opacity: dim && !legible ? 0.5 : arrived
            outlined: !grid.framed
            scale: 0.8 + 0.2 * arrived
            size: grid.placed.numberSize
            width: place.width
            x: place.x + (arrived - 1) * Theme.gutter
            y: place.y
        }
    }

    HeatMap {
        arrival: grid.arrival
        fills: grid.legible ? CellColors.behindNumbers : CellColors.shades
        font.family: Theme.family
        font.pixelSize: Math.max(1, grid.numberSize)
        font.weight: Font.Medium
        gap: grid.gap
        height: grid.painted ? grid.height - y : 0
        inks: CellColors.inks
        numbers: grid.legible
        objectName: "heatMap"
        opacity: grid.dim ? 0.7 : 1
        pitch: Qt.size(grid.pitchX, grid.pitchY)
        seam: grid.seam
        table: grid.painted ? grid.table : null
        textureSize: Theme.sharpness > 1 ? Qt.size(width * Theme.sharpness, height * Theme.sharpness) : Qt.size(-1, -1) // qmllint disable type
        visible: grid.painted
        width: grid.painted ? grid.width - x : 0
        x: grid.cellsLeft
        y: grid.cellsTop
    }

    TapHandler {
        id: tap

        onTapped: grid.cursor = grid.indexAt(tap.point.position)
    }

    RovingPart {
        id: rover

        place: grid.placeOf(Math.floor(grid.cursor / grid.columns), grid.cursor % grid.columns)
        radius: grid.legible ? Theme.barRadius : 0
        whole: grid
    }
}

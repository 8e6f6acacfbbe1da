import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The wires between the grids of a PassFigure. This item must fill the figure.
Item {
    id: wiring

    required property CellGrid input
    required property CellGrid w
    // The grids between W and the partials.
    property var between: []
    required property CellGrid partials
    required property CollectiveNode node
    required property CellGrid output
    property int phase
    // The distance between neighbouring wires. At 0 they merge into one line.
    property real lane
    property real slicesBottom
    // Whether x and W are shown, and whether the collective and Y are.
    property bool startShown: true
    property bool endShown: true

    readonly property int gpus: w.table.shardCount
    // As in CellGrid, the wires are laid out only once these values have settled.
    readonly property var measures: [input.placed, w.placed, partials.placed, output.placed, w.x, output.x, output.y, node.y, startShown, endShown]
    property var settled

    function eachGpu(route: var): var {
        return Array.from({ length: gpus }, (unused, gpu) => route(gpu))
    }

    function middleOf(grid: CellGrid, shard: int): point {
        const box = grid.shardRect(shard)
        return Qt.point(Math.round(grid.x + box.x + box.width / 2), Math.round(grid.y + box.y + box.height / 2))
    }

    function arrow(from: Item, to: Item): var {
        const y = Math.round((input.y + Math.min(from.y + from.height, to.y + to.height)) / 2)
        const level = from === node || to === node ? node.y + node.height / 2 : y
        return [[from.x + from.width + Theme.space(6), level], [to.x - Theme.space(6), level]]
    }

    function inputRoutes(): var {
        const start = input.x + input.width + Theme.gapTiny
        if (gpus === 1)
            return [arrow(input, w)]
        if (!input.table.cutByRows) {
            const middle = Math.round(input.y + input.height / 2)
            const bus = Math.round((start + w.x) / 2) - Theme.gapTiny
            return eachGpu(gpu => [[start, middle], [bus, middle], [bus, middleOf(w, gpu).y], [w.x - 3, middleOf(w, gpu).y]])
        }
        const end = slicesBottom + Theme.gapTiny
        const floor = Math.max(end, input.y + input.height) + Theme.gap
        return eachGpu(gpu => {
            const down = start + Theme.gap + (gpus - 1 - gpu) * lane
            const [from, to] = [middleOf(input, gpu).y, middleOf(w, gpu).x]
            return [[start, from], [down, from], [down, floor + gpu * lane], [to, floor + gpu * lane], [to, end]]
        })
    }

    function gatherRoutes(): var {
        if (gpus === 1)
            return []
        if (!partials.table.cutByColumns) {
            const bus = Math.round((partials.x + partials.width + node.x) / 2) - 2
            const middle = Math.round(node.y + node.height / 2)
            return eachGpu(gpu => [[partials.x + partials.width, middleOf(partials, gpu).y], [bus, middleOf(partials, gpu).y], [bus, middle], [node.x - 3, middle]])
        }
        const floor = Math.max(partials.y + partials.height, node.y + node.height + Theme.gap) + Theme.gutter
        return eachGpu(gpu => {
            const order = gpus - 1 - gpu
            const up = Math.round(node.x + node.width / 2 + (order - (gpus - 1) / 2) * 1.5 * lane)
            const from = middleOf(partials, gpu).x
            return [[from, partials.y + partials.height], [from, floor + order * lane], [up, floor + order * lane], [up, node.y + node.height + 3]]
        })
    }

    function lay() {
        const row = [w, ...between, ...(gpus > 1 ? [partials] : endShown ? [output] : [])].slice(startShown ? 0 : 2)
        feeding.routes = (startShown ? inputRoutes() : []).concat(row.slice(1).map((grid, index) => arrow(row[index], grid)))
        gathering.routes = gatherRoutes().concat([arrow(node, output)])
    }

    onSettledChanged: lay()

    Binding { delayed: true; property: "settled"; target: wiring; value: wiring.measures }

    Wires {
        id: feeding

        color: wiring.phase === PassPlayer.Idle ? Theme.edge : Theme.muted
    }

    Wires {
        id: gathering

        color: wiring.node.shown ? wiring.node.accent : Theme.hairline
        visible: wiring.gpus > 1 && wiring.endShown
    }

    // Each GPU's result moves along the stretch of wire that it shares with no other GPU.
    Repeater {
        model: wiring.phase === PassPlayer.AllReduce ? wiring.gpus : 0

        Rectangle {
            id: packet

            required property int index
            readonly property var stretch: (gathering.routes[index] ?? [[0, 0], [0, 0]]).slice(wiring.partials.table.cutByColumns && wiring.lane > 0 ? -2 : 0)
            property real along: 0.6

            color: Theme.text
            height: width
            radius: width / 2
            width: Theme.space(wiring.gpus > 6 ? 6 : 8)
            x: stretch[0][0] + along * (stretch[1][0] - stretch[0][0]) - width / 2
            y: stretch[0][1] + along * (stretch[1][1] - stretch[0][1]) - width / 2

            NumberAnimation {
                duration: Motion.figure
                easing.type: Easing.OutCubic
                from: 0.1
                property: "along"
                running: !Motion.reduced
                target: packet
                to: 0.6
            }
        }
    }

    // A bar marks each slice of x, where its wire starts.
    Repeater {
        model: wiring.input.table.cutByRows && wiring.gpus > 1 ? wiring.gpus : 0

        Rectangle {
            required property int index
            readonly property rect slice: wiring.input.placeOfShard(index)

            color: feeding.color
            height: slice.height - 2
            width: Theme.boldLine
            x: wiring.input.x + wiring.input.width + Theme.gapTiny
            y: wiring.input.y + slice.y + 1
        }
    }

    Note {
        readonly property var shaft: wiring.arrow(wiring.w, wiring.gpus > 1 ? wiring.partials : wiring.output)

        text: qsTr("multiply")
        visible: wiring.between.length === 0 && width < shaft[1][0] - shaft[0][0] + Theme.gapTiny
        x: Math.round((shaft[0][0] + shaft[1][0] - width) / 2)
        y: shaft[0][1] - height - Theme.space(6)
    }
}

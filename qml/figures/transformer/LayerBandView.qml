import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// One sublayer: its piece of the residual stream, its nodes, and the tensors between them.
Item {
    id: band

    required property layerBand look
    required property TransformerView view
    required property Explorable whole
    property int row
    property int step
    property real travel: 1
    property bool veiled: false
    property bool slide: false
    property bool cramped: false
    property real streamX
    property real unit
    property bool narrow: false
    property bool terse: false
    // How far the stream runs on below the band.
    property real streamOverhang: 0
    // Where the arrow starts if the band reads the norm of the one before.
    property point source

    readonly property list<layerNode> nodes: look.nodes
    readonly property bool backward: view.flowsBack(step)
    readonly property bool atRest: step === 0 || step === view.lastStep
    readonly property alias leastWidth: geometry.leastWidth
    readonly property real leastHeight: geometry.leastHeight
    readonly property point afterNorm: geometry.boxes.length > 1 ? Qt.point(geometry.boxes[0].right + Theme.gapSmall, geometry.boxes[0].y + geometry.boxes[0].height / 2) : Qt.point(0, 0)
    // The room at the upper left, between the stream and the first box.
    readonly property real freeWidth: geometry.stacked || geometry.boxes.length === 0 ? 0 : Math.min(geometry.panelLeft, geometry.boxes[geometry.nodes.findIndex(node => node.shape === LayerShape.Box)].x) - streamX
    // Every arrow, with the node that it leads to and the tensors that it carries.
    readonly property var wires: geometry.boxes.reduce((all, box, index) => all.concat(wiresTo(index)), [])
    // How many of the nodes' items exist. They are measured once all do.
    property int made: 0

    signal movedTo(Item node)

    function thicknessOf(share: real): real {
        return Math.max(1.5 * Theme.line, Math.min(1, share) * Theme.px(22))
    }

    function isReached(index: int): bool {
        return atRest || step >= (backward ? nodes[index].backwardStep : nodes[index].forwardStep)
    }

    function isVeiled(index: int): bool {
        return veiled && step < nodes[index].forwardStep
    }

    function inkOf(thickness: real, reached: bool): color {
        const thick = thickness > Theme.px(6)
        return Theme.mix(Theme.surface, Theme.activations, reached ? (thick ? 0.45 : 1) : (thick ? 0.18 : 0.35) * (Theme.outlined ? 1.5 : 1))
    }

    function wiresTo(index: int): var {
        const flows = Array.from(nodes[index].inflow)
        const routes = geometry.routesTo(index, flows.length)
        if (index === 0 && look.branches && !geometry.stacked)
            routes[0] = [[source.x, source.y], [source.x, routes[0][1][1]], routes[0][1]]
        return routes.map((route, place) => {
            const carried = routes.length > 1 ? [flows[place]] : flows
            return { index, route, carried, thickness: thicknessOf(geometry.sum(carried.map(flow => flow.share))) }
        })
    }

    // A node as BandGeometry takes it.
    // `font` is passed only so that a binding is evaluated again when the font changes.
    function needsOf(index: int, font: font): var {
        const [node, item] = [nodes[index], views.itemAt(index)]
        const room = key => Math.ceil(Math.max(...Array.from(node.inflow, flow => metrics.advanceWidth(flow[key])))) + Theme.px(18)
        const before = nodes[index - 1]?.shape ?? LayerShape.Chip
        const first = node.shape === LayerShape.Box && before !== LayerShape.Box && !Array.from(nodes).slice(index + 1).some((later, after) => later.shape === LayerShape.Pill && after === 0 && index + 2 < nodes.length && nodes[index + 2].shape === LayerShape.Box)
        const least = first ? room("extent") + (before === LayerShape.Pill ? 0 : Theme.px(24)) : node.shape === LayerShape.Box && before === LayerShape.Box ? room("width") : Theme.px(20)
        return { shape: node.shape, width: Math.ceil(item.implicitWidth), height: Math.ceil(item.implicitHeight), least, wished: Math.max(least, room("extent") + (first ? Theme.px(before === LayerShape.Pill ? 20 : 70) : 0)) }
    }

    BandGeometry {
        id: geometry

        generous: band.slide
        height: band.height
        nodes: band.made === band.nodes.length ? Array.from(band.nodes, (node, index) => band.needsOf(index, metrics.font)) : []
        ringed: Array.from(band.nodes).some(node => node.ring !== "")
        startX: band.look.branches ? band.source.x : band.streamX
        streamX: band.streamX
        titleRoom: band.look.thin && !band.slide ? 0 : Theme.px(104)
        width: band.width
    }

    FontMetrics {
        id: metrics

        font: Theme.fontOf(Theme.noteSize, Font.Normal)
    }

    Repeater {
        model: 2

        Rectangle {
            required property int index
            readonly property rect area: index === 0 ? Qt.rect(geometry.panelLeft, 0, band.width - geometry.panelLeft, band.height) : geometry.lowerPanel

            color: Theme.mix(Theme.surface, Theme.colorOf(band.look.hue), Theme.highContrast ? 0.18 : Theme.dark ? 0.1 : 0.06)
            height: area.height
            radius: Theme.cardRadius
            width: area.width
            x: area.x
            y: area.y
        }
    }

    Column {
        id: heading

        readonly property rect next: geometry.boxes[geometry.titled] ?? Qt.rect(0, 0, 0, 0)

        width: (geometry.stacked || geometry.titled >= geometry.split ? band.width : next.x) - x - Theme.gapTiny
        x: geometry.panelLeft + Theme.gap
        y: Theme.space(band.look.thin ? 0 : 6)

        Caption {
            choices: [band.look.title]
            color: Theme.text
            horizontalAlignment: Text.AlignLeft
            size: band.look.thin && !band.slide ? Theme.noteSize : Theme.proseSize
            strong: true
            width: heading.width
        }

        Caption {
            choices: [band.look.caption]
            horizontalAlignment: Text.AlignLeft
            visible: !band.isVeiled(band.nodes.length - 1) && (!band.look.thin || band.slide) && !geometry.stacked
            width: heading.width
        }
    }

    FlowCanvas {
        readonly property real overhang: Math.max(0, -band.source.y)

        function arrowOf(route: var, thickness: real, reached: bool, headed: bool): var {
            const shifted = route.map(point => [point[0], point[1] + overhang])
            return { route: band.backward ? shifted.reverse() : shifted, thickness, headed, color: band.inkOf(thickness, reached) }
        }

        function streamArrows(): var {
            const last = band.nodes.length - 1
            const add = geometry.boxes[last]
            const thickness = band.thicknessOf(band.view.stream.share)
            return [arrowOf([[band.streamX, 0], [band.streamX, add.y]], thickness, band.backward ? band.isReached(last) : band.isReached(0), !band.backward || band.row === 0 || band.slide),
                    arrowOf([[band.streamX, add.bottom], [band.streamX, band.height + band.streamOverhang]], thickness, band.backward || band.isReached(last), band.backward || band.streamOverhang === 0)]
        }

        arrows: geometry.boxes.length === 0 ? [] : [...band.wires.map(wire => arrowOf(wire.route, wire.thickness, band.isReached(wire.index), true)), ...streamArrows()]
        barb: Theme.px(7)
        height: band.height + overhang + band.streamOverhang
        smooth: Theme.sharpness !== 1
        textureSize: Theme.sharpness > 1 ? Qt.size(width * Theme.sharpness, height * Theme.sharpness) : Qt.size(0, 0) // qmllint disable type
        width: band.width
        y: -overhang
    }

    Repeater {
        model: band.wires.length

        Caption {
            id: label

            required property int index
            readonly property var wire: band.wires[Math.min(index, band.wires.length - 1)]
            readonly property layerNode target: band.nodes[wire.index]
            // The leg that is labelled. A vertical one has its label at the side.
            readonly property var leg: wire.route.slice(-2)
            readonly property bool upright: leg[0][0] === leg[1][0]
            readonly property real length: Math.abs(leg[1][0] - leg[0][0])
            readonly property bool inside: !upright && wire.thickness >= height
            readonly property string note: band.backward ? target.backNote : target.note
            readonly property string extent: wire.carried.map(flow => flow.extent).join(", ")

            choices: [...(note === "" ? [] : [qsTr("%1, %2").arg(extent).arg(note)]), extent, ...(target.shape === LayerShape.Box ? [wire.carried.map(flow => flow.width).join(", ")] : [])]
            color: inside || band.view.isAtWork(target.number, band.step) ? Theme.text : Theme.muted
            horizontalAlignment: upright ? Text.AlignLeft : Text.AlignHCenter
            visible: !band.isVeiled(wire.index) && !(upright && wire.index === 0)
            // The last arrow is labelled at its start, clear of any that crosses it.
            width: upright ? band.width - leg[0][0] - wire.thickness / 2 - Theme.gapSmall : Math.max(0, Math.min(length - Theme.px(12), target.shape === LayerShape.Add && note === "" ? Theme.px(120) : length))
            x: upright ? leg[0][0] + wire.thickness / 2 + Theme.gapSmall : leg[0][0] < leg[1][0] ? leg[0][0] + Theme.px(4) : leg[0][0] - width - Theme.px(4)
            y: Math.round(upright ? (leg[0][1] + leg[1][1] - height) / 2 : leg[0][1] - (inside ? height / 2 : height + wire.thickness / 2 + 1))
        }
    }

    // What travels in this step.
    Rectangle {
        readonly property var wire: band.wires.find(each => band.step === (band.backward ? band.nodes[each.index].backwardStep : band.nodes[each.index].forwardStep))
        readonly property point at: wire && visible ? (band.whole.parent as RunFigure).along(wire.route, band.backward ? 1 - band.travel : band.travel) : Qt.point(0, 0)

        color: Theme.activations
        height: width
        radius: width / 2
        visible: band.travel < 1 && wire !== undefined
        width: Theme.px(10)
        x: at.x - width / 2
        y: at.y - height / 2
    }

    Repeater {
        id: views

        model: band.nodes.length

        onItemAdded: ++band.made

        LayerNodeView {
            id: node

            required property int index
            readonly property rect box: geometry.boxes[index] ?? Qt.rect(0, 0, 0, 0)

            across: low || (look.title !== "" && !narrow && !band.slide)
            atWork: band.view.isAtWork(look.number, band.step)
            backward: band.backward
            keeps: band.atRest || (band.backward ? band.step <= look.backwardStep : band.step >= look.forwardStep)
            look: band.nodes[index]
            low: band.look.thin && !band.slide && !band.cramped
            narrow: band.narrow
            reached: band.isReached(index)
            stacked: geometry.stacked
            terse: band.terse
            unit: band.unit
            veiled: band.isVeiled(index)
            x: box.x
            y: box.y

            onAtWorkChanged: atWork ? band.movedTo(node) : undefined

            Part {
                anchors.fill: parent
                position: band.row * band.whole.columns + node.index
                radius: node.radius
                speech: node.veiled ? qsTr("This is hidden until you have answered.") : band.view.speechOf(node.look.number, band.backward)
                whole: band.whole
            }
        }
    }
}

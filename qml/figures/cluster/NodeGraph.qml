import QtQuick
import QtQuick.Shapes
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A node's topology, drawn in rows: fast links on top, then GPUs, NICs, PCIe switches and CPUs.
Explorable {
    id: graph

    required property NodeMap node
    // The cell of the link matrix whose path is highlighted, or -1.
    property int litCell: -1

    readonly property var boxes: Array.from(node.boxes, box => ({
        kind: box.kind, label: box.label, speech: box.speech, center: box.center, span: box.span, above: box.above, fast: box.fast
    }))
    readonly property var route: boxes.length > 0 ? Array.from(node.route(litCell)) : []
    readonly property var fastLinks: Array.from(node.fastLinks, link => [link.x, link.y])
    // The span of the longest fast link, as a share of the width.
    readonly property real fastReach: fastLinks.reduce((most, link) => Math.max(most, Math.abs((boxes[link[0]]?.center ?? 0) - (boxes[link[1]]?.center ?? 0))), 0.01)
    readonly property var cpus: boxes.map((_, index) => index).filter(index => boxes[index].kind === NodeMap.Cpu)
    readonly property bool routeIsSlow: route.filter(index => cpus.includes(index)).length > 1
    readonly property color litColor: routeIsSlow ? Theme.no : Theme.text
    readonly property real roomHeight: height - legend.height - Theme.gutter
    readonly property real gpuY: roomHeight * (fastLinks.length > 0 ? 0.32 : 0.12)
    readonly property real cpuY: roomHeight - Theme.px(has(NodeMap.CpuNics) ? 84 : 36)
    readonly property int gpuHeight: Theme.px(40)
    readonly property int socketTop: gpuY - gpuHeight / 2 - Theme.gap

    function has(kind: int): bool {
        return boxes.some(box => box.kind === kind)
    }

    function placeOf(index: int): rect {
        const box = boxes[index]
        if (!box)
            return Qt.rect(0, 0, 0, 0)
        const room = box.span * width - Theme.space(6)
        const between = share => gpuY + share * (cpuY - gpuY)
        const [centerY, widest, tall] = box.kind === NodeMap.Gpu ? [gpuY, Theme.px(92), gpuHeight]
            : box.kind === NodeMap.NvSwitch ? [gpuY * 0.3, room, Theme.px(30)]
            : box.kind === NodeMap.SwitchNics ? [between(0.33), Theme.px(56), Theme.px(24)]
            : box.kind === NodeMap.PcieSwitch ? [between(0.62), Theme.px(56), Theme.px(26)]
            : box.kind === NodeMap.Cpu ? [cpuY, Math.min(Theme.px(92), room * 0.8), Theme.px(34)]
            : [cpuY + Theme.px(56), Theme.px(64), Theme.px(24)]
        const across = Math.round(Math.min(box.kind === NodeMap.CpuNics ? widest : room, widest))
        return Qt.rect(Math.round(box.center * width - across / 2), Math.round(centerY - tall / 2), across, tall)
    }

    // The SVG path between two boxes.
    function wire(one: int, other: int): string {
        if (!boxes[one] || !boxes[other])
            return ""
        const [upper, lower] = placeOf(one).y <= placeOf(other).y ? [one, other] : [other, one]
        const [from, to] = [placeOf(upper), placeOf(lower)]
        const [fromX, toX] = [from.x + from.width / 2, to.x + to.width / 2]
        if (boxes[upper].kind === NodeMap.NvSwitch)
            return `M ${toX} ${from.bottom} V ${to.y} `
        if (boxes[lower].kind === NodeMap.Gpu) {
            const reach = Math.abs(toX - fromX) / (width * fastReach)
            const rise = (from.y - Theme.gapSmall) * (0.25 + 0.75 * reach)
            // Longer arcs land further out on a GPU, so that they nest.
            const shift = Math.sign(toX - fromX) * from.width * 0.3 * (1 - 2 * reach)
            return `M ${fromX + shift} ${from.y} A ${Math.abs(toX - fromX - 2 * shift) / 2} ${rise} 0 0 ${toX > fromX ? 1 : 0} ${toX - shift} ${to.y} `
        }
        if (boxes[upper].kind === NodeMap.Cpu && boxes[lower].kind === NodeMap.Cpu)
            return `M ${fromX} ${cpuY} H ${toX} `
        // A GPU's wire stays vertical until it has passed the NICs.
        const bend = Math.max(from.bottom, boxes[upper].kind === NodeMap.Gpu && has(NodeMap.SwitchNics) ? gpuY + 0.4 * (cpuY - gpuY) : 0)
        const middle = (bend + to.y) / 2
        const landing = toX + Math.max(-0.3 * to.width, Math.min(0.3 * to.width, (fromX - toX) / 4))
        return `M ${fromX} ${from.bottom} V ${bend} C ${fromX} ${middle} ${landing} ${middle} ${landing} ${to.y} `
    }

    component Strand: ShapePath {
        property alias path: svg.path

        fillColor: "transparent"

        PathSvg {
            id: svg
        }
    }

    implicitHeight: Theme.px(330) + legend.height
    columns: boxes.length
    description: `${node.size}.`
    name: qsTr("Graph of the node")

    Repeater {
        model: graph.cpus

        Rectangle {
            required property int modelData
            readonly property var cpu: graph.boxes[modelData] ?? { center: 0, span: 0 }

            color: Theme.canvas
            border.color: Theme.hairline
            border.width: Theme.line
            height: graph.roomHeight - y
            radius: Theme.cardRadius
            width: Math.round(cpu.span * graph.width) - Theme.gapTiny
            x: Math.round(cpu.center * graph.width - width / 2)
            y: graph.socketTop
        }
    }

    Drawing {
        height: graph.roomHeight
        width: graph.width

        Strand {
            path: graph.boxes.map((box, index) => graph.wire(index, box.above)).join("")
            strokeColor: Theme.edge
            strokeWidth: 1.5 * Theme.line
        }

        Strand {
            path: graph.fastLinks.map(link => graph.wire(link[0], link[1])).join("")
            strokeColor: Theme.tp
            strokeWidth: graph.fastLinks.length > 20 ? 1.5 * Theme.line : Theme.boldLine
        }

        Strand {
            capStyle: ShapePath.FlatCap
            dashPattern: [1.5, 1]
            path: graph.cpus.length > 1 ? graph.wire(graph.cpus[0], graph.cpus[graph.cpus.length - 1]) : ""
            strokeColor: Theme.no
            strokeStyle: ShapePath.DashLine
            strokeWidth: 2 * Theme.boldLine
        }

        Strand {
            path: graph.route.slice(1).map((box, index) => graph.wire(graph.route[index], box)).join("")
            strokeColor: graph.litColor
            strokeWidth: 2 * Theme.boldLine
        }
    }

    Repeater {
        model: graph.boxes

        Part {
            id: part

            required property int index
            required property var modelData
            readonly property rect place: graph.placeOf(index)
            readonly property bool lit: graph.route.includes(index)
            readonly property bool routeEnd: lit && (index === graph.route[0] || index === graph.route[graph.route.length - 1])
            readonly property bool nic: modelData.kind === NodeMap.SwitchNics || modelData.kind === NodeMap.CpuNics
            readonly property bool fastLinked: modelData.fast || modelData.kind === NodeMap.NvSwitch

            height: place.height
            position: index
            speech: modelData.speech
            whole: graph
            width: place.width
            x: place.x
            y: place.y

            Rectangle {
                anchors.fill: parent
                border.color: part.lit ? graph.litColor : part.fastLinked ? Theme.tp : Theme.edge
                border.width: part.lit || part.fastLinked ? Theme.boldLine : Theme.line
                color: part.routeEnd ? Theme.action : part.modelData.kind === NodeMap.NvSwitch ? Theme.tint(Theme.tp) : Theme.surface
                radius: part.nic ? height / 2 : Theme.controlRadius
            }

            Label {
                readonly property bool major: !part.nic && part.modelData.kind !== NodeMap.PcieSwitch
                readonly property bool whole: natural.advanceWidth + Theme.gapTiny <= part.width

                anchors.centerIn: parent
                color: part.routeEnd ? Theme.actionText : Theme.text
                size: major && part.width >= Theme.px(52) ? Theme.controlSize : Theme.tinySize
                strong: major
                // A GPU or CPU box that is too narrow for its label shows only its number.
                text: whole ? part.modelData.label : part.nic ? qsTr("NIC") : (part.modelData.label.match(/\d+$/) ?? ["?"])[0]

                TextMetrics {
                    id: natural

                    font: Theme.fontOf(Theme.tinySize, Font.Normal)
                    text: part.modelData.label
                }
            }
        }
    }

    Legend {
        id: legend

        LegendEntry {
            color: Theme.tp
            meaning: qsTr("fast links, for TP")
            visible: graph.fastLinks.length > 0
        }

        LegendEntry {
            color: Theme.edge
            meaning: qsTr("PCIe")
        }

        LegendEntry {
            color: Theme.no
            meaning: qsTr("dashed: the slow link between CPUs (SYS)")
            visible: graph.cpus.length > 1
        }
    }
}

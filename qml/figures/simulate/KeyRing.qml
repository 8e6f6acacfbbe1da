import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The GPUs in a clockwise ring. Each shows its own queries and the keys that it currently holds.
Item {
    id: ring

    required property RunFigure owner
    readonly property ContextView view: owner.run as ContextView
    readonly property int gpus: view.gpus
    readonly property int step: owner.step
    readonly property bool passing: step > 1 && step <= gpus
    readonly property int shownStep: step - (passing && !owner.arrived ? 1 : 0)
    readonly property string picked: probe.picked
    readonly property int rows: Math.max(2, Math.ceil(gpus / 2))
    readonly property real gap: Math.max(Theme.px(18), Math.min(Theme.px(96), (height - heading.height - rows * Theme.px(96)) / Math.max(1, rows - 1)))
    readonly property size card: Qt.size(Math.min(Theme.px(170), (width - Math.max(Theme.px(26), 0.16 * width)) / 2),
                                         Math.min(Theme.px(104), (height - heading.height - Theme.gapTiny - (rows - 1) * gap) / rows))
    readonly property real top0: (height + heading.height - rows * (card.height + gap) + gap) / 2

    // GPU 0 is at the top left. With an odd number, the middle one is alone at the bottom.
    function centreOf(gpu: int): point {
        const side = gpus === 2 ? 2 * gpu - 1 : gpu === 0 || gpu > gpus / 2 + 0.5 ? -1 : 2 * gpu === gpus + 1 ? 0 : 1
        const row = gpu === 0 ? 0 : side < 0 ? gpus - gpu : gpu - 1
        return Qt.point((width + side * (width - card.width)) / 2, top0 + (gpus === 2 ? (card.height + gap) / 2 : row * (card.height + gap)) + card.height / 2)
    }

    function routeOf(gpu: int): var {
        const [from, to] = [centreOf(gpu), centreOf((gpu + 1) % gpus)]
        const [across, down] = [Math.sign(to.x - from.x) * (card.width / 2 + 2), Math.sign(to.y - from.y) * (card.height / 2 + 2)]
        if (gpus === 2) {
            const out = Math.sign(-across) * card.height / 2
            return [[from.x, from.y + out], [from.x, from.y + 1.6 * out], [to.x, to.y + 1.6 * out], [to.x, to.y + 1.04 * out]]
        }
        if (across === 0 || down === 0)
            return [[from.x + across, from.y + down], [to.x - across, to.y - down]]
        const corner = down > 0 ? from.x + card.width / 4 : to.x - card.width / 4
        return down > 0 ? [[corner, from.y + down], [corner, to.y], [to.x - across, to.y]] : [[from.x + across, from.y], [corner, from.y], [corner, to.y - down]]
    }

    PanelTitle {
        id: heading

        remark: qsTr("queries stay; keys and values travel")
        title: ring.step >= 1 && ring.step <= ring.gpus ? qsTr("Round %1 of %2").arg(ring.step).arg(ring.gpus) : qsTr("The ring")
    }

    Wires {
        barb: Theme.space(6)
        color: Theme.cp
        routes: Array.from({ length: ring.gpus }, (unused, gpu) => ring.routeOf(gpu))
    }

    Repeater {
        model: ring.gpus

        Rectangle {
            id: gpu

            required property int index
            // How many scores this GPU computes in the round shown. Undefined outside the rounds.
            readonly property var scores: Array.from(ring.view.work(index))[ring.shownStep - 1]
            readonly property real line: (height - Theme.gapTiny) / 3

            border.color: scores > 0 ? Theme.cp : Theme.edge
            border.width: scores > 0 ? Theme.boldLine : Theme.line
            color: Theme.surface
            height: ring.card.height
            radius: Theme.nodeRadius
            width: ring.card.width
            x: ring.centreOf(index).x - width / 2
            y: ring.centreOf(index).y - height / 2

            Repeater {
                model: 3

                Rectangle {
                    id: row

                    required property int index

                    color: ["transparent", Theme.sunken, FigureColors.tileFills[Tone.Scored]][index]
                    height: gpu.line - 2
                    radius: Theme.barRadius
                    visible: index < 2 || ring.step <= ring.gpus
                    width: gpu.width - 2 * x
                    x: Theme.gapTiny
                    y: 2 + index * gpu.line

                    Caption {
                        choices: [[qsTr("GPU %1").arg(gpu.index), `${gpu.index}`], ring.step > ring.gpus ? [qsTr("Outputs")] : [qsTr("Queries"), qsTr("Q", "queries")],
                                  [qsTr("Keys, values"), qsTr("Keys"), qsTr("K", "keys")]][row.index]
                        color: Theme.text
                        height: row.height
                        horizontalAlignment: Text.AlignLeft
                        strong: row.index === 0
                        width: value.x - x - 2
                        x: Theme.px(3)
                    }

                    Note {
                        id: value

                        color: Theme.text
                        height: row.height
                        strong: row.index > 0 || gpu.scores === 0
                        text: row.index === 1 ? ring.view.queries(gpu.index) : row.index === 2 ? ring.view.keys(gpu.index, ring.shownStep)
                            : gpu.scores === 0 ? qsTr("idle") : gpu.scores > 0 ? qsTr("%Ln score(s)", "", gpu.scores) : ""
                        x: row.width - width - Theme.px(3)
                    }
                }
            }
        }
    }

    Repeater {
        model: ring.gpus

        Packet {
            id: packet

            required property int index
            readonly property var route: ring.routeOf(index)

            at: ring.owner.along(route, ring.owner.travel)
            border.color: Theme.cp
            color: FigureColors.tileFills[Tone.Scored]
            height: Theme.px(20)
            radius: height / 2
            visible: ring.passing && ring.owner.travel < 1
            width: letters.width + Theme.gap

            Note {
                id: letters

                anchors.centerIn: parent
                color: Theme.text
                strong: true
                text: ring.view.keys(packet.index, ring.step - 1)
            }
        }
    }

    Probe {
        id: probe

        function placeOf(row: int, column: int): rect {
            return Qt.rect(ring.centreOf(column).x - ring.card.width / 2, ring.centreOf(column).y - ring.card.height / 2 - y, ring.card.width, ring.card.height)
        }

        function speechOf(row: int, column: int): string {
            return ring.view.holdings(column, ring.step, false)
        }

        columns: ring.gpus
        height: ring.height - y
        hint: qsTr("Right follows the keys and values from GPU to GPU.")
        name: qsTr("GPUs")
        objectName: "gpuBlocks"
        width: ring.width
        y: heading.height
    }
}

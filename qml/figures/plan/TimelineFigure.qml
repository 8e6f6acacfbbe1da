import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Every stage's passes over time, with the bubble between them.
Explorable {
    id: figure

    required property layoutDetail detail
    readonly property var speeches: Array.from(detail.timeline.stageSpeech)
    // The same few stages as in the memory plot.
    readonly property var named: Array.from(detail.stages)
    readonly property var ticks: Array.from(detail.timeline.ticks)
    readonly property real pitch: canvas.height / Math.max(1, speeches.length)
    readonly property bool roomy: pitch >= Theme.px(13)

    description: detail.timeline.description
    implicitHeight: Theme.px(speeches.length > 2 ? 80 : 24 * speeches.length) + Theme.px(20) + legend.height
    name: qsTr("Pipeline timeline")
    objectName: "timeline"
    rows: named.length

    TimelineCanvas {
        id: canvas

        backward: Theme.ground(Theme.compute)
        backwardInk: Theme.actionText
        bubble: Theme.mix(Theme.surface, Theme.pp, 0.14)
        bubbleEdge: Theme.pp
        font.family: Theme.family
        font.pixelSize: Theme.tinySize
        forward: Theme.mix(Theme.surface, Theme.compute, 0.28)
        forwardInk: Theme.text
        height: Math.min(figure.height - Theme.px(20) - legend.height, Theme.px(64) * figure.speeches.length)
        sync: Theme.dp
        textureSize: Theme.sharpness > 1 ? Qt.size(width * Theme.sharpness, height * Theme.sharpness) : Qt.size(0, 0) // qmllint disable type
        timeline: figure.detail.timeline
        width: figure.width - x
        x: Theme.px(43 + 9 * `${figure.speeches.length}`.length + (figure.speeches.length > 999 ? 4 : 0))
    }

    Repeater {
        model: figure.rows

        Part {
            id: row

            required property int index
            readonly property int stage: figure.named[index]?.stage ?? 0

            height: figure.pitch
            position: index
            radius: 0
            speech: figure.speeches[stage] ?? ""
            whole: figure
            width: figure.width
            y: stage * height

            Note {
                text: figure.named[row.index]?.label ?? ""
                visible: figure.roomy || row.index === 0 || row.index === figure.rows - 1
                y: Math.max(-row.y, Math.min((row.height - height) / 2, canvas.height - height - row.y))
            }
        }
    }

    Repeater {
        model: figure.ticks

        Note {
            required property int index
            required property tick modelData

            size: Theme.tinySize
            text: modelData.label
            visible: index % Math.ceil(figure.ticks.length * Theme.px(56) / Math.max(1, canvas.width)) === 0 && x + width <= figure.width
            x: canvas.x + modelData.share * canvas.width - (index === 0 ? 0 : width / 2)
            y: canvas.height + Theme.px(3)
        }
    }

    Flow {
        id: legend

        width: canvas.width
        x: canvas.x
        y: canvas.height + Theme.px(20)

        LegendEntry { color: canvas.forward; meaning: qsTr("Forward") }
        LegendEntry { color: canvas.backward; meaning: qsTr("Backward") }
        LegendEntry { color: Theme.pp; mark: LegendEntry.Outline; meaning: qsTr("PP bubble"); visible: figure.speeches.length > 1 }
        LegendEntry { color: Theme.dp; meaning: qsTr("DP traffic and optimizer") }
    }
}

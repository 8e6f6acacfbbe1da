import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The whole step to scale, and below it every stage's passes with the bubble between them.
Explorable {
    id: figure

    required property layoutDetail detail
    readonly property var speeches: detail.timeline.stageSpeech
    // The same few stages as in the memory plot.
    readonly property list<stageBar> named: detail.stages
    readonly property list<tick> ticks: detail.timeline.ticks
    readonly property real pitch: canvas.height / Math.max(1, speeches.length)
    readonly property int stage: Math.floor(cursor / columns)
    readonly property int pass: cursor % columns - 1
    readonly property bool roomy: pitch >= Theme.px(13)

    function writeParts(reader: TextReader) {
        Array.from(speeches).forEach(speech => reader.paragraph(speech))
    }

    // The first column is the stage as a whole, and the others are its passes in order.
    columns: Math.max(1, ...rowLengths)
    description: detail.timeline.description
    hint: qsTr("Down moves through the stages, and Right through their passes.")
    implicitHeight: area.y + Theme.px(speeches.length > 2 ? 80 : 24 * speeches.length) + Theme.px(20) + legend.height
    name: qsTr("Pipeline timeline")
    objectName: "timeline"
    rowLengths: speeches.map((_, stage) => 1 + detail.timeline.passCount(stage))
    rows: speeches.length

    onCursorChanged: {
        const [row, column] = [Math.floor(cursor / columns), cursor % columns]
        rover.speech = column === 0 ? speeches[row] : detail.timeline.describePass(row, column - 1)
        rover.follow()
    }

    Column {
        id: overview

        spacing: Theme.gapTiny
        width: figure.width

        Note {
            color: Theme.text
            text: figure.detail.timeline.wholeCaption
            width: figure.width
            wrapMode: Text.Wrap
        }

        LanePainting {
            font.pixelSize: Theme.tinySize
            height: Theme.px(22)
            lanes: figure.detail.timeline.wholeStep
            width: figure.width

            // Underlines the part of the step that the lanes below show.
            Rectangle {
                color: Theme.text
                height: Theme.boldLine
                visible: figure.detail.timeline.drawnShare < 1
                width: Math.max(2, figure.detail.timeline.drawnShare * figure.width)
                y: parent.height
            }
        }

        Note {
            color: Theme.text
            text: figure.detail.timeline.passesCaption
            width: figure.width
            wrapMode: Text.Wrap
        }
    }

    Item {
        id: area

        height: figure.height - y
        y: overview.height + Theme.gapTiny

        LanePainting {
            id: canvas

            font.pixelSize: Theme.tinySize
            height: Math.min(area.height - Theme.px(20) - legend.height, Theme.px(64) * figure.speeches.length)
            lanes: figure.detail.timeline.lanes
            width: figure.width - x
            x: Theme.px(43 + 9 * `${figure.speeches.length}`.length + (figure.speeches.length > 999 ? 4 : 0))
        }

        Repeater {
            model: figure.named

            Note {
                required property int index
                required property stageBar modelData

                text: modelData.label
                visible: figure.roomy || index === 0 || index === figure.named.length - 1
                y: Math.max(0, Math.min((modelData.stage + 0.5) * figure.pitch - height / 2, canvas.height - height))
            }
        }

        RovingPart {
            id: rover

            readonly property point span: figure.detail.timeline.spanOf(figure.stage, figure.pass)

            place: Qt.rect(canvas.x + span.x * canvas.width, figure.stage * figure.pitch, (span.y - span.x) * canvas.width, figure.pitch)
            whole: figure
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

            width: figure.width
            y: canvas.height + Theme.px(20)

            LegendEntry { color: FigureColors.pastFills[BarLook.Forward]; meaning: qsTr("Forward") }
            LegendEntry { color: FigureColors.pastFills[BarLook.Backward]; meaning: qsTr("Backward") }
            LegendEntry { color: Theme.pp; mark: LegendEntry.Outline; meaning: qsTr("PP bubble"); visible: figure.speeches.length > 1 }
            LegendEntry { color: Theme.dp; meaning: qsTr("DP traffic and optimizer") }
        }
    }
}

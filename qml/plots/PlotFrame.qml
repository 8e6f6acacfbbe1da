import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A plot's axes, with arrow-key access to its first points for screen readers. Children fill the plot area.
Explorable {
    id: frame

    default property alias content: series.data
    required property plot plot
    property string xTitle
    readonly property list<plotPoint> points: plot.points
    readonly property list<tick> xTicks: plot.xTicks
    readonly property list<tick> yTicks: plot.yTicks
    // Reading `metrics.height` makes the binding follow the font, which `advanceWidth` alone does not.
    readonly property real labelWidth: Math.max(0, ...Array.from(yTicks, tick => metrics.advanceWidth(tick.label) + 0 * metrics.height))
    // Only every nth tick label is shown if the labels would otherwise touch.
    readonly property int xStride: Math.ceil(Math.max(1, ...Array.from(xTicks, tick => (metrics.advanceWidth(tick.label) + Theme.gapSmall) * xTicks.length / Math.max(1, area.width))))
    readonly property int yStride: Math.ceil(Math.max(1, metrics.height * yTicks.length / Math.max(1, area.height)))

    description: plot.description
    implicitHeight: Theme.px(170)
    rows: Math.min(12, points.length)

    FontMetrics {
        id: metrics

        font: Theme.fontOf(Theme.tinySize, Font.Normal)
    }

    Item {
        id: area

        height: Math.max(1, frame.height - y - 2 * metrics.height - Theme.gapSmall)
        visible: frame.points.length > 0
        width: Math.max(1, frame.width - x - Theme.px(12))
        x: Math.ceil(frame.labelWidth) + Theme.gapSmall
        y: Math.ceil(metrics.height / 2)

        Repeater {
            model: frame.yTicks

            Rectangle {
                id: line

                required property int index
                required property tick modelData

                color: modelData.share === 0 ? Theme.edge : Theme.hairline
                height: 1
                width: area.width
                y: Math.round((1 - modelData.share) * area.height)

                Note {
                    size: Theme.tinySize
                    text: line.modelData.label
                    visible: line.index % frame.yStride === 0
                    x: -width - Theme.space(6)
                    y: -height / 2
                }
            }
        }

        Repeater {
            model: frame.xTicks

            Note {
                required property int index
                required property tick modelData

                size: Theme.tinySize
                text: modelData.label
                visible: index % frame.xStride === 0
                x: Math.min(modelData.share * area.width - width / 2, frame.width - area.x - width)
                y: area.height + Theme.space(6)
            }
        }

        Note {
            anchors.horizontalCenter: parent.horizontalCenter
            size: Theme.tinySize
            text: frame.xTitle
            y: area.height + Theme.space(6) + metrics.height
        }

        Item {
            id: series

            anchors.fill: parent
        }

        Repeater {
            model: frame.rows

            Part {
                required property int index

                height: width
                position: index
                radius: width / 2
                speech: frame.points[index]?.speech ?? ""
                whole: frame
                width: Theme.px(8)
                x: (frame.points[index]?.x ?? 0) * area.width - width / 2
                y: (1 - (frame.points[index]?.y ?? 0)) * area.height - height / 2
            }
        }
    }
}

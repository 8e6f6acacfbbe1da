import QtQuick
import QtCharts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Throughput against GPU count, beside perfect scaling. It asks for the searches that it needs.
PlotFrame {
    id: frame

    required property PlanSearch search
    readonly property var given: points[plot.marked] ?? null

    function draw() {
        for (const series of [perfect, line, marks, misses])
            series.clear()
        for (const point of Array.from(plot.reference))
            perfect.append(point.x, point.y)
        for (const point of points)
            (point.fits ? [line, marks] : [misses]).forEach(each => each.append(point.x, point.y))
    }

    name: qsTr("Throughput against GPU count")
    xTitle: qsTr("Tokens per second by GPU count")

    Component.onCompleted: {
        pointsChanged.connect(draw)
        search.scaleOut()
        draw()
    }

    Connections {
        function onStateChanged() {
            frame.search.scaleOut()
        }

        target: frame.search
    }

    Item {
        id: area

        anchors.fill: parent

        BareChart {
            LineSeries {
                id: perfect

                axisX: UnitAxis { id: across }
                axisY: UnitAxis { id: up }
                color: Theme.edge
                style: Qt.DashLine
                width: Theme.line
            }

            LineSeries {
                id: line

                axisX: across
                axisY: up
                color: Theme.dp
                width: Theme.boldLine
            }

            ScatterSeries {
                id: marks

                axisX: across
                axisY: up
                borderColor: Theme.surface
                color: Theme.dp
                markerSize: Theme.px(10)
            }

            ScatterSeries {
                id: misses

                axisX: across
                axisY: up
                borderColor: Theme.edge
                color: Theme.surface
                markerSize: Theme.px(7)
            }
        }

        Label {
            size: Theme.noteSize
            strong: true
            text: qsTr("Yours")
            visible: frame.given !== null
            x: (frame.given?.x ?? 0) * area.width - width - Theme.gapTiny
            y: Math.max(0, (1 - (frame.given?.y ?? 0)) * area.height - height - Theme.gapTiny)
        }
    }
}

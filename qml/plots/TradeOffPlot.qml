import QtQuick
import QtCharts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme

// A scatter plot of the layouts' step time against memory, with a line at the GPU's capacity.
PlotFrame {
    id: frame

    // The index of the open layout among those that fit.
    property int place: -1
    readonly property var capacity: plot.reference[0] ?? { x: 1, speech: "" }
    readonly property var open: points[place]?.fits ? points[place] : null

    signal picked(int place)

    function draw() {
        fitting.clear()
        tooLarge.clear()
        for (const point of points)
            (point.fits ? fitting : tooLarge).append(point.x, point.y)
    }

    name: qsTr("Step time against memory")
    xTitle: qsTr("Peak memory per GPU (GiB)")

    Component.onCompleted: {
        pointsChanged.connect(draw)
        draw()
    }

    Item {
        id: area

        anchors.fill: parent

        Rectangle {
            id: beyond

            color: Qt.rgba(Theme.edge.r, Theme.edge.g, Theme.edge.b, 0.1)
            height: area.height
            width: area.width - x
            x: Math.round(frame.capacity.x * area.width)

            Rectangle {
                color: Theme.text
                height: area.height
                width: Theme.boldLine
            }
        }

        BareChart {
            ScatterSeries {
                id: tooLarge

                axisX: UnitAxis { id: across }
                axisY: UnitAxis { id: up }
                borderColor: Theme.edge
                borderWidth: 1.4 * Theme.line
                color: Theme.surface
                markerSize: Theme.px(7)
            }

            ScatterSeries {
                id: fitting

                axisX: across
                axisY: up
                borderColor: Theme.surface
                borderWidth: 1
                color: Theme.compute
                markerSize: Theme.px(9)
            }
        }

        Rectangle {
            color: Theme.mix(Theme.surface, Theme.edge, 0.1)
            height: limit.height
            width: limit.width
            x: Math.min(beyond.x + Theme.space(6), area.width - width)
            y: 2

            Label {
                id: limit

                size: Theme.noteSize
                strong: true
                text: frame.capacity.speech
            }
        }

        StepNumber {
            active: true
            number: frame.place + 1
            visible: frame.open !== null
            x: (frame.open?.x ?? 0) * area.width - width / 2
            y: (1 - (frame.open?.y ?? 0)) * area.height - height / 2
        }

        TapHandler {
            id: tap

            onTapped: {
                const at = tap.point.pressPosition
                const distances = frame.points.filter(each => each.fits).map(each => Math.hypot(each.x * area.width - at.x, (1 - each.y) * area.height - at.y))
                if (Math.min(...distances) < Theme.px(12))
                    frame.picked(distances.indexOf(Math.min(...distances)))
            }
        }
    }
}

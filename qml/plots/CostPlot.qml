import QtQuick
import QtQuick.Shapes
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Cost against time: a curve for each type of GPU through its counts, and a line at the deadline.
PlotFrame {
    id: frame

    readonly property list<plotCurve> curves: plot.curves
    readonly property list<plotPoint> reference: plot.reference
    readonly property real deadline: reference.length > 0 ? reference[0].x : 1
    readonly property size labelSize: Qt.size(Theme.px(104), Theme.px(15))
    // Each label goes below, above or beside its point, wherever it covers the least.
    readonly property list<rect> labels: Array.from(points).reduce((placed, point) => {
        const [x, y, w, h, gap] = [point.x * area.width, (1 - point.y) * area.height, labelSize.width, labelSize.height, Theme.gapSmall]
        const dots = Array.from(points, each => Qt.rect(each.x * area.width - gap, (1 - each.y) * area.height - gap, 2 * gap, 2 * gap))
        const places = [[x - w / 2, y + gap], [x - w / 2, y - gap - h], [x + gap, y - h / 2], [x - gap - w, y - h / 2], [x - w / 2, y + gap + h], [x - w / 2, y - gap - 2 * h]]
            .map(([left, top]) => Qt.rect(Math.max(0, Math.min(area.width - w, left)), Math.max(0, Math.min(area.height - h, top)), w, h))
        const covered = places.map(place => [...placed, ...dots].filter(other => place.left + 1 < other.right && other.left + 1 < place.right && place.top + 1 < other.bottom && other.top + 1 < place.bottom).length)
        return [...placed, places[covered.indexOf(Math.min(...covered))]]
    }, [])

    xTitle: qsTr("Each step to the left has more GPUs")

    Item {
        id: area

        anchors.fill: parent

        Rectangle {
            color: Qt.rgba(Theme.edge.r, Theme.edge.g, Theme.edge.b, 0.1)
            height: area.height
            visible: frame.reference.length > 0
            width: area.width - x
            x: Math.round(frame.deadline * area.width)

            Rectangle { color: Theme.text; height: area.height; width: Theme.boldLine }

            Label {
                size: Theme.noteSize
                strong: true
                text: frame.reference.length > 0 ? frame.reference[0].speech : ""
                x: parent.x > width + Theme.gapSmall ? -width - Theme.gapTiny : Theme.gapSmall
            }
        }

        Repeater {
            model: frame.curves

            Item {
                id: curve

                required property int index
                required property plotCurve modelData
                readonly property list<plotPoint> counts: modelData.points
                readonly property bool wins: index === 0 && frame.points.length > 0 && frame.points[0].fits
                readonly property color ink: wins ? Theme.text : Theme.edge

                anchors.fill: area
                z: wins ? 1 : 0

                Drawing {
                    anchors.fill: parent

                    ShapePath {
                        fillColor: "transparent"
                        strokeColor: curve.ink
                        strokeWidth: curve.wins ? Theme.boldLine : Theme.line

                        PathSvg { path: `M ${Array.from(curve.counts, point => `${point.x * area.width},${(1 - point.y) * area.height}`).join(" L ")}` }
                    }
                }

                Repeater {
                    model: curve.counts

                    Rectangle {
                        required property plotPoint modelData
                        readonly property bool best: modelData.label === frame.points[curve.index]?.label

                        border.color: best && curve.wins ? Theme.yes : best ? Theme.text : curve.ink
                        border.width: Theme.boldLine
                        color: modelData.fits ? border.color : Theme.surface
                        height: width
                        radius: width / 2
                        width: Theme.px(!best ? 7 : curve.wins ? 14 : 10)
                        x: modelData.x * area.width - width / 2
                        y: (1 - modelData.y) * area.height - height / 2
                    }
                }

                Label {
                    size: Theme.tinySize
                    strong: curve.wins
                    style: Text.Outline
                    styleColor: Theme.surface
                    text: frame.points[curve.index]?.label ?? ""
                    x: Math.max(0, Math.min(area.width - width, (frame.labels[curve.index]?.x ?? 0) + (frame.labelSize.width - width) / 2))
                    y: frame.labels[curve.index]?.y ?? 0
                }
            }
        }
    }
}

import QtQuick
import QtQuick.Shapes
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Each user's speed against the speed in all, as users join: a curve for each layout, and a mark for the user's own number.
PlotFrame {
    id: frame

    readonly property list<plotCurve> curves: plot.curves
    readonly property list<plotPoint> own: plot.reference

    name: qsTr("Tokens a second for each user, against those in all")
    objectName: "joining"
    xTitle: qsTr("Tokens a second: in all to the right, for each user upwards")

    Item {
        id: area

        anchors.fill: parent

        Repeater {
            model: frame.curves

            Drawing {
                id: curve

                required property int index
                required property plotCurve modelData
                readonly property list<plotPoint> steps: modelData.points
                readonly property color ink: index === 0 ? Theme.tp : Theme.edge

                anchors.fill: area
                z: -index

                ShapePath {
                    dashPattern: curve.index === 1 ? [5, 3] : [1, 3]
                    fillColor: "transparent"
                    strokeColor: curve.ink
                    strokeStyle: curve.index === 0 ? ShapePath.SolidLine : ShapePath.DashLine
                    strokeWidth: curve.index === 0 ? Theme.boldLine : 1.5 * Theme.line

                    PathSvg { path: `M ${Array.from(curve.steps, point => `${point.x * area.width},${(1 - point.y) * area.height}`).join(" L ")}` }
                }
            }
        }

        Column {
            anchors.right: parent.right

            Repeater {
                model: frame.curves

                Label {
                    required property int index
                    required property plotCurve modelData
                    readonly property list<plotPoint> steps: modelData.points

                    color: index === 0 ? Theme.text : Theme.muted
                    size: Theme.tinySize
                    strong: index === 0
                    text: `${["━━", "╌╌", "┈┈"][index]} ${steps[0].label}`
                }
            }
        }

        Repeater {
            model: frame.own

            Rectangle {
                id: mark

                required property plotPoint modelData

                border.color: Theme.text
                border.width: Theme.boldLine
                color: Theme.tp
                height: width
                radius: width / 2
                width: Theme.px(14)
                x: modelData.x * area.width - width / 2
                y: (1 - modelData.y) * area.height - height / 2

                Label {
                    size: Theme.noteSize
                    strong: true
                    text: mark.modelData.speech
                    x: Math.min(mark.width + Theme.gapTiny, area.width - mark.x - width)
                    y: -height
                }
            }
        }
    }
}

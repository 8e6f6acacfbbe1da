import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Short paragraphs, each with a caption at its left, and each a stop for the screen reader.
Column {
    id: list

    required property list<listing> points
    readonly property bool narrow: width < Theme.px(560)
    // Reading `metrics.height` makes this follow a change of font.
    readonly property real captionWidth: Math.max(0, ...Array.from(points, point => metrics.advanceWidth(point.name) + 0 * metrics.height)) + Theme.gutter

    spacing: Theme.gapSmall
    Layout.fillWidth: true

    FontMetrics {
        id: metrics

        font: Theme.fontOf(Theme.proseSize, Theme.strong)
    }

    Repeater {
        model: list.points.length

        Readout {
            id: point

            required property int index
            readonly property string caption: list.points[index]?.name ?? ""
            readonly property string words: list.points[index]?.facts ?? ""

            objectName: "point"
            speech: qsTr("%1: %2").arg(caption).arg(words)
            width: list.width

            Item {
                implicitHeight: paragraph.y + paragraph.height
                Layout.fillWidth: true

                Label {
                    id: name

                    size: Theme.proseSize
                    strong: true
                    text: point.caption
                }

                Prose {
                    id: paragraph

                    color: Theme.text
                    lineHeight: 1.1
                    text: point.words
                    width: list.width - x
                    x: list.narrow ? 0 : list.captionWidth
                    y: list.narrow ? name.height : 0
                }
            }
        }
    }
}

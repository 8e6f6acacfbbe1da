import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A waterfall chart of the fullest GPU's memory: each part's bar starts where the one above ends.
Explorable {
    id: figure

    required property layoutDetail detail
    property real rowHeight: Theme.px(22)
    readonly property var parts: Array.from(detail.fullest.parts).filter(part => part.share > 0)
    readonly property real trimHeight: area.y + limit.height + Theme.gapTiny
    readonly property int textSize: rowHeight >= Theme.px(36) ? Theme.proseSize : Theme.noteSize

    description: detail.memory
    implicitHeight: trimHeight + area.height
    name: qsTr("Memory of a GPU")
    rows: parts.length

    FigureHeading {
        id: heading

        title: qsTr("%1: %2 GiB").arg(figure.name).arg(figure.detail.fullest.total)
    }

    Item {
        id: area

        height: figure.rows * figure.rowHeight
        width: figure.width - x
        x: figure.textSize * 11.5
        y: heading.height + Theme.gapTiny
    }

    Repeater {
        model: figure.rows

        Part {
            id: row

            required property int index
            readonly property var part: figure.parts[index] ?? { hue: 0, label: "", amount: "", share: 0 }

            height: figure.rowHeight
            position: index
            radius: Theme.barRadius
            speech: qsTr("%1: %2 GiB").arg(part.label).arg(part.amount)
            whole: figure
            width: figure.width
            y: area.y + index * height

            Label {
                height: row.height
                size: figure.textSize
                text: row.part.label
            }

            Label {
                height: row.height
                size: figure.textSize
                strong: true
                text: row.part.amount
                x: area.x - width - Theme.gapSmall
            }

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.sunken
                height: 0.72 * row.height
                radius: Theme.barRadius
                width: figure.detail.capacityShare * area.width
                x: area.x

                Rectangle {
                    color: Theme.colorOf(row.part.hue)
                    height: parent.height
                    radius: parent.radius
                    width: Math.max(2, row.part.share * area.width)
                    x: Math.min(area.width - width, figure.parts.slice(0, row.index).reduce((sum, part) => sum + part.share, 0) * area.width)
                }
            }
        }
    }

    Rectangle {
        id: line

        color: figure.detail.fits ? Theme.text : Theme.no
        height: area.height + Theme.gapTiny
        width: Theme.boldLine
        x: area.x + Math.round(figure.detail.capacityShare * area.width) - width
        y: area.y
    }

    Note {
        id: limit

        color: line.color
        text: qsTr("Capacity %1").arg(qsTr("%1 GiB").arg(figure.detail.capacity))
        x: Math.max(0, line.x + line.width - width)
        y: line.y + line.height
    }
}

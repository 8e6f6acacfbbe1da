import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Lists and explains the parts of the fullest GPU's memory, optionally under a bar against the capacity.
Explorable {
    id: figure

    required property layoutDetail detail
    property bool withBar: true
    readonly property list<segment> parts: detail.fullest.parts
    readonly property int rowsTop: withBar ? bar.y + bar.height + Theme.gapSmall : 0
    readonly property int rowHeight: Math.max(Theme.px(17), Math.min(Theme.px(26), (height - rowsTop) / Math.max(1, rows)))

    signal opened(int formula)

    // The formula list omits empty parts, so those open the sum, which follows the others.
    function open(row: int) {
        opened(Array.from(parts).slice(0, parts[row].share > 0 ? row : rows).filter(part => part.share > 0).length)
    }

    description: detail.memory
    hint: qsTr("The arrows explore it, and Enter opens the formulas.")
    implicitHeight: rowsTop + rows * Theme.px(17)
    name: qsTr("What fills the GPU")
    objectName: "memoryRows"
    rows: parts.length

    Keys.onEnterPressed: open(Math.max(0, cursor))
    Keys.onReturnPressed: open(Math.max(0, cursor))

    FigureHeading {
        id: heading

        remark: qsTr("at its peak")
        title: figure.name
        value: qsTr("Capacity %1").arg(qsTr("%1 GiB").arg(figure.detail.capacity))
        visible: figure.withBar
    }

    MemoryBar {
        id: bar

        detail: figure.detail
        visible: figure.withBar
        width: figure.width - Theme.gapTiny
        y: heading.height + Theme.space(6)
    }

    Repeater {
        model: figure.rows

        Part {
            id: row

            required property int index
            readonly property segment part: figure.parts[index]

            height: figure.rowHeight
            position: index
            radius: Theme.barRadius
            speech: qsTr("%1: %2 GiB, %3").arg(part.label).arg(part.amount).arg(remark.text)
            whole: figure
            width: figure.width
            y: figure.rowsTop + index * height

            Swatch {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.colorOf(row.part.hue)
            }

            Label {
                height: row.height
                text: row.part.label
                x: Theme.px(18)
            }

            Note {
                id: remark

                height: row.height
                text: figure.detail.partRemarks[row.index] ?? ""
                visible: x + width + Theme.gapTiny < amount.x
                x: Theme.px(116)
            }

            Label {
                id: amount

                height: row.height
                text: qsTr("%1 GiB").arg(row.part.amount)
                x: row.width - width
            }

            OpensOnTap {
                onOpened: figure.open(row.index)
            }
        }
    }
}

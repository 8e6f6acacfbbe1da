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

    // The formula list omits empty parts, so they do not count towards the index.
    function open(row: int) {
        opened(Array.from(parts).slice(0, row).filter(part => part.share > 0).length)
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

    Rectangle {
        id: bar

        color: Theme.sunken
        height: Theme.px(40)
        radius: Theme.barRadius
        visible: figure.withBar
        width: figure.width - Theme.gapTiny
        y: heading.height + Theme.space(6)

        Repeater {
            model: figure.rows

            Rectangle {
                id: piece

                required property int index
                readonly property segment part: figure.parts[index]

                color: Theme.colorOf(part.hue)
                height: bar.height
                radius: Theme.barRadius
                visible: part.share > 0
                width: Math.max(1, part.share * bar.width - 1)
                x: Array.from(figure.parts).slice(0, index).reduce((sum, each) => sum + each.share, 0) * bar.width

                Label {
                    anchors.centerIn: parent
                    color: Theme.inkOn(piece.color)
                    strong: true
                    text: piece.part.amount
                    visible: width + Theme.gapTiny < piece.width
                }
            }
        }

        Note {
            readonly property real room: (figure.detail.capacityShare - figure.detail.fullest.share) * bar.width

            anchors.verticalCenter: parent.verticalCenter
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 0.9
            text: qsTr("%1\nto spare").arg(figure.detail.spare)
            visible: width + Theme.gapTiny < room
            x: bar.width - (room + width) / 2
        }

        Rectangle {
            color: figure.detail.fits ? Theme.text : Theme.no
            height: bar.height - 2 * y
            width: Theme.boldLine
            x: Math.round(figure.detail.capacityShare * bar.width)
            y: -Theme.gapTiny
        }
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

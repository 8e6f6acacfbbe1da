import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A step's time as one bar, with a line for each of its parts.
Explorable {
    id: figure

    required property layoutDetail detail
    // Whether `opened` is handled. If not, the figure does not offer to open the formulas.
    property bool opens: true
    property real rowHeight: Theme.px(17)
    readonly property list<segment> parts: detail.stepParts

    signal opened(int part)

    function open(): bool {
        opened(Math.max(0, cursor))
        return opens
    }

    description: `${detail.step}.`
    hint: opens ? qsTr("The arrows explore it, and Enter opens the formulas.") : ""
    implicitHeight: bar.y + bar.height + Theme.gapTiny + rows * rowHeight
    name: qsTr("Step time")
    objectName: "stepParts"
    rows: parts.length

    Keys.onEnterPressed: event => event.accepted = open()
    Keys.onReturnPressed: event => event.accepted = open()

    FigureHeading {
        id: heading

        title: figure.name
        value: figure.detail.step
    }

    StackedBar {
        id: bar

        height: Theme.px(15)
        segments: figure.parts
        width: figure.width
        y: heading.height + Theme.gapSmall
    }

    Repeater {
        model: figure.rows

        Part {
            id: row

            required property int index
            readonly property var part: figure.parts[index] ?? { hue: 0, label: "", amount: "" }

            height: figure.rowHeight
            position: index
            radius: Theme.barRadius
            speech: qsTr("%1: %2").arg(part.label).arg(part.amount)
            whole: figure
            width: figure.width
            y: bar.y + bar.height + Theme.gapTiny + index * height

            Swatch {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.colorOf(row.part.hue)
            }

            Note {
                height: row.height
                text: row.part.label
                x: Theme.px(16)
            }

            Label {
                height: row.height
                size: Theme.noteSize
                text: row.part.amount
                x: row.width - width
            }

            OpensOnTap {
                visible: figure.opens
                onOpened: figure.opened(row.index)
            }
        }
    }
}

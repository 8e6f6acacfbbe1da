import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// A bar of memory for each pipeline stage, against the capacity.
Explorable {
    id: figure

    required property layoutDetail detail
    // Whether `opened` is handled. If not, the plot does not offer to open the formulas.
    property bool opens: true
    property real rowHeight: Theme.px(22)
    property bool withLegend: true
    readonly property list<stageBar> bars: detail.stages
    readonly property var parts: Array.from(bars[0]?.parts ?? [], (part, index) => ({
        color: Theme.colorOf(part.hue),
        label: part.label,
        values: bars.map(bar => bar.parts[index].share)
    }))

    signal opened(int stage)

    function open(): bool {
        opened(bars[cursor]?.stage ?? detail.fullestStage)
        return opens
    }

    description: detail.memory
    hint: opens ? qsTr("The arrows explore it, and Enter opens the formulas.") : ""
    implicitHeight: legend.y + (withLegend ? legend.height : 0)
    name: qsTr("Memory per stage")
    objectName: "stageMemory"
    rows: bars.length

    Keys.onEnterPressed: event => event.accepted = open()
    Keys.onReturnPressed: event => event.accepted = open()

    FigureHeading {
        id: heading

        remark: figure.withLegend ? "" : qsTr("parts of stage %1 below").arg(figure.detail.fullestStage + 1)
        title: figure.name
        value: qsTr("Capacity %1").arg(qsTr("%1 GiB").arg(figure.detail.capacity))
    }

    Item {
        id: area

        height: figure.rows * figure.rowHeight
        width: figure.width - x - Theme.gapTiny
        x: Theme.px(Array.from(figure.bars).some(bar => bar.stage >= 9) ? 126 : 116)
        y: heading.height + Theme.gapTiny

        StackedBars {
            anchors.fill: parent
            parts: figure.parts
        }

        Rectangle {
            color: Theme.text
            height: area.height
            width: Theme.boldLine
            x: Math.round(figure.detail.capacityShare * area.width)
        }
    }

    Repeater {
        model: figure.rows

        Part {
            id: row

            required property int index
            readonly property var bar: figure.bars[index] ?? null

            height: figure.rowHeight
            position: index
            radius: Theme.barRadius
            speech: bar?.speech ?? ""
            whole: figure
            width: figure.width
            y: area.y + index * height

            Note {
                height: row.height
                text: row.bar?.label ?? ""
            }

            Label {
                color: (row.bar?.share ?? 0) > figure.detail.capacityShare ? Theme.no : Theme.text
                height: row.height
                size: Theme.noteSize
                strong: true
                text: qsTr("%1 GiB").arg(row.bar?.total ?? "")
                x: area.x - width - Theme.space(6)
            }

            OpensOnTap {
                visible: figure.opens
                onOpened: figure.opened(row.bar.stage)
            }
        }
    }

    Flow {
        id: legend

        visible: figure.withLegend
        width: figure.width
        y: area.y + area.height + Theme.gapTiny

        Repeater {
            model: figure.parts.filter(part => part.values.some(share => share > 0))

            LegendEntry {
                required property var modelData

                color: modelData.color
                meaning: modelData.label
            }
        }
    }
}

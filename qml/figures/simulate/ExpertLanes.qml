import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A timeline of what each GPU does in a mixture-of-experts layer.
Item {
    id: timeline

    required property RunFigure owner
    readonly property ExpertsView view: owner.run as ExpertsView
    readonly property string picked: probe.picked

    PanelTitle {
        id: heading

        remark: qsTr("the busiest GPU sets the pace")
        title: qsTr("Timeline")
    }

    Repeater {
        model: timeline.view.gpus

        Caption {
            required property int index

            choices: [qsTr("GPU %1").arg(index), `${index}`]
            color: Theme.text
            height: chart.height / timeline.view.gpus
            horizontalAlignment: Text.AlignLeft
            strong: true
            width: chart.x - 2
            y: chart.y + index * height
        }
    }

    LaneChart {
        id: chart

        height: Math.min(timeline.height - y - axis.height - pace.height - Theme.gapTiny, timeline.view.gpus * Theme.px(110))
        lanes: timeline.view.lanes
        now: timeline.view.timeAt(timeline.owner.step)
        step: timeline.owner.step
        veiled: timeline.owner.veiled
        width: timeline.width - x
        x: Theme.px(44)
        y: Theme.px(timeline.height > Theme.px(200) ? 36 : 22)

        Glide on now {}
    }

    TimeAxis {
        id: axis

        ticks: timeline.view.ticks
        visible: !timeline.owner.veiled
        width: chart.width
        x: chart.x
        y: chart.y + chart.height
    }

    Note {
        id: pace

        color: Theme.text
        text: timeline.view.verdict()
        visible: !timeline.owner.veiled
        width: timeline.width
        wrapMode: Text.Wrap
        y: axis.y + axis.height + Theme.gapTiny
    }

    Probe {
        id: probe

        function placeOf(row: int, column: int): rect {
            const box = chart.placeOf(row, column)
            return Qt.rect(box.x, box.y - y, box.width, box.height)
        }

        function speechOf(row: int, column: int): string {
            return chart.isHidden(row, column) ? timeline.owner.hiddenWords : timeline.view.describeBar(row, column)
        }

        columns: Math.max(...rowLengths)
        description: pace.visible ? pace.text : ""
        hint: qsTr("Down changes the GPU, and Right follows it through time.")
        height: chart.height
        name: heading.title
        objectName: "lanes"
        rowLengths: Array.from(timeline.view.lanes.lengths)
        rows: timeline.view.gpus
        width: timeline.width
        y: chart.y
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Region {
    id: card

    required property PlanViewModel plan

    implicitHeight: plot.y + plot.implicitHeight + Theme.gapTiny
    objectName: "plot"

    Card {
        anchors.fill: parent
    }

    SwitchedHeading {
        id: heading

        choice: qsTr("Plot")
        labels: [qsTr("Memory"), qsTr("Scaling")]
        second: card.plan.scalingShown
        title: second ? qsTr("Throughput against GPU count") : qsTr("Step time against memory")
        width: card.width - 2 * x
        x: Theme.margin
        y: Theme.space(11)
        onSwitched: second => card.plan.scalingShown = second
    }

    PlanPlot {
        id: plot

        height: card.height - y - Theme.gapTiny
        plan: card.plan
        scaling: card.plan.scalingShown
        width: heading.width
        x: heading.x
        y: heading.y + heading.height
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Plots
import Shardwise.Theme
import Shardwise.ViewModels

// Time against memory, or throughput against GPU count, with its legend.
Item {
    id: figure

    required property PlanViewModel plan
    property bool scaling: false
    readonly property bool empty: Array.from((scaling ? plan.scaling : plan.tradeOff).points).length === 0

    implicitHeight: legend.height + Theme.px(170)

    Flow {
        id: legend

        visible: !figure.empty
        width: figure.width

        LegendEntry { color: figure.scaling ? Theme.dp : Theme.compute; mark: LegendEntry.Point; meaning: figure.scaling ? qsTr("Best layout") : qsTr("Fits") }
        LegendEntry { color: Theme.edge; mark: LegendEntry.Ring; meaning: qsTr("Too large") }
        LegendEntry { color: Theme.edge; mark: LegendEntry.Outline; meaning: qsTr("Perfect scaling"); visible: figure.scaling }
    }

    OnlyWhile {
        anchors.fill: parent
        anchors.topMargin: legend.height + Theme.gapTiny
        wanted: !figure.scaling

        TradeOffPlot {
            objectName: "tradeOff"
            place: figure.plan.place
            plot: figure.plan.tradeOff
            onPicked: place => figure.plan.openPlace(place)
        }
    }

    OnlyWhile {
        anchors.fill: parent
        anchors.topMargin: legend.height + Theme.gapTiny
        wanted: figure.scaling

        ScalingPlot {
            objectName: "scaling"
            plot: figure.plan.scaling
            search: figure.plan.search
        }
    }

    Note {
        anchors.fill: parent
        horizontalAlignment: Text.AlignHCenter
        text: figure.plan.search.busy || figure.plan.search.scalingOut ? qsTr("Searching…") : figure.plan.scaling.description || qsTr("Nothing to plot.")
        visible: figure.empty
        wrapMode: Text.Wrap
    }
}

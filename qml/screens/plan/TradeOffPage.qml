import QtQuick
import Shardwise.Figures
import Shardwise.Plots
import Shardwise.Theme
import Shardwise.ViewModels

// Time against memory, with its legend.
Item {
    id: page

    required property TrainingPage plan

    implicitHeight: plot.y + plot.implicitHeight

    FigureHeading {
        id: heading

        title: plot.name
    }

    Flow {
        id: legend

        width: page.width
        y: heading.height

        LegendEntry { color: Theme.compute; mark: LegendEntry.Point; meaning: qsTr("Fits") }
        LegendEntry { color: Theme.edge; mark: LegendEntry.Ring; meaning: qsTr("Too large") }
    }

    TradeOffPlot {
        id: plot

        height: page.height - y
        place: page.plan.place
        plot: page.plan.tradeOff
        width: page.width
        y: legend.y + legend.height + Theme.gapTiny
        onPicked: place => page.plan.openPlace(place)
    }
}

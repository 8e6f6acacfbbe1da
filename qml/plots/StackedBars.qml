import QtQuick
import QtCharts
import Shardwise.Theme

// Bars of compute and communication, from the top down, that fill the item. Its user provides the text.
Item {
    id: plot

    // Shares of the width, one for each bar.
    property var compute: []
    property var communication: []

    ChartView {
        anchors.fill: parent
        anchors.margins: -20
        animationDuration: Motion.figure
        animationOptions: ChartView.NoAnimation
        antialiasing: true
        backgroundColor: "transparent"
        legend.visible: false
        plotArea: Qt.rect(20, 20, Math.max(1, plot.width), Math.max(1, plot.height))

        HorizontalStackedBarSeries {
            barWidth: 0.62

            axisX: ValuesAxis {
                max: 1
                min: 0
                visible: false
            }

            axisY: BarCategoryAxis {
                visible: false
            }

            BarSet {
                borderColor: Theme.surface
                color: Theme.compute
                values: plot.compute.slice().reverse()
            }

            BarSet {
                borderColor: Theme.surface
                color: Theme.tp
                values: plot.communication.slice().reverse()
            }
        }
    }
}

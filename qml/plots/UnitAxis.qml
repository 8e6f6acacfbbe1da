import QtCharts

// View models give points as shares of the plot area.
ValuesAxis {
    max: 1
    min: 0
    visible: false
}

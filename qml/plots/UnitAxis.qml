import QtCharts

// A hidden axis from 0 to 1, because view models give points as fractions of the plot area.
ValuesAxis {
    max: 1
    min: 0
    visible: false
}

import QtQuick
import QtCharts
import Shardwise.Theme

// Horizontal stacked bars that fill the item, the first at the top. It draws no labels.
Item {
    // Each part has a `color` and `values`, its fraction of the width in each bar.
    property var parts: []

    function draw() {
        series.clear()
        for (const part of parts) {
            const set = series.append("", Array.from(part.values).reverse())
            set.color = part.color
            set.borderColor = Theme.surface
        }
        rows.categories = Array.from(parts[0]?.values ?? [], (_, index) => `${index}`)
    }

    Component.onCompleted: {
        partsChanged.connect(draw)
        draw()
    }

    BareChart {
        HorizontalStackedBarSeries {
            id: series

            barWidth: 0.66

            axisX: UnitAxis {}
            axisY: BarCategoryAxis {
                id: rows

                visible: false
            }
        }
    }
}

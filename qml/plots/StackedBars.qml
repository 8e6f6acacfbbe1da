import QtQuick
import QtCharts
import Shardwise.Theme

// Stacked bars, from the top down, that fill the item. Its user provides the text.
Item {
    // For each part a `color`, and as `values` its share of the width in every bar.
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

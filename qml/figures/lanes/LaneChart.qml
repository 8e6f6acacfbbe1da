import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// Timeline lanes with a playhead. Past and future are each painted once, and only their clipping moves.
Item {
    id: chart

    property lanes lanes
    // The playhead's position, as a fraction of the width.
    property real now: 1
    // The step whose bars are highlighted.
    property int step: 0
    property bool veiled: false
    readonly property int playhead: Math.round(now * width)

    function placeOf(row: int, index: int): rect {
        const span = lanes.spanOf(row, index)
        const pitch = height / Math.max(1, lanes.rowCount)
        return Qt.rect(x + span.x * width, y + row * pitch, (span.y - span.x) * width, pitch)
    }

    function isHidden(row: int, index: int): bool {
        return veiled && lanes.spanOf(row, index).y > now + 1e-6
    }

    Rectangle {
        color: Theme.sunken
        height: chart.height
        radius: Theme.barRadius
        visible: chart.veiled
        width: chart.width - x
        x: chart.playhead
    }

    Item {
        clip: true
        height: chart.height
        visible: !chart.veiled
        width: chart.width - x
        x: chart.playhead

        LanePainting {
            edges: FigureColors.comingEdges
            fills: FigureColors.comingFills
            height: chart.height
            inks: FigureColors.comingInks
            lanes: chart.lanes
            width: chart.width
            x: -chart.playhead
        }
    }

    Item {
        clip: true
        height: chart.height
        width: chart.playhead

        LanePainting {
            height: chart.height
            lanes: chart.lanes
            width: chart.width
        }

        LanePainting {
            fills: FigureColors.nowFills
            height: chart.height
            inks: FigureColors.nowInks
            lanes: chart.lanes
            step: chart.step
            visible: chart.step > 0
            width: chart.width
        }
    }

    Rectangle {
        color: Theme.text
        height: chart.height + 2 * Theme.boldLine
        visible: chart.now < 1
        width: Theme.boldLine
        x: chart.playhead - width / 2
        y: -Theme.boldLine
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Plots
import Shardwise.Theme
import Shardwise.ViewModels

// A GPU's memory breakdown. With a pipeline, each stage has a bar and the rows describe the fullest stage.
Item {
    id: page

    required property layoutDetail detail
    readonly property bool staged: Array.from(detail.stages).length > 1

    signal opened(int stage, int row)

    implicitHeight: parts.y + parts.implicitHeight

    OnlyWhile {
        id: stages

        height: wanted ? implicitHeight : 0
        wanted: page.staged
        width: page.width

        StageMemoryPlot {
            detail: page.detail
            rowHeight: Theme.px(15)
            withLegend: false
            onOpened: stage => page.opened(stage, 0)
        }
    }

    MemoryRows {
        id: parts

        detail: page.detail
        height: page.height - y
        width: page.width
        withBar: !page.staged
        y: stages.height + (page.staged ? Theme.gapTiny : 0)
        onOpened: row => page.opened(page.detail.fullestStage, row)
    }
}

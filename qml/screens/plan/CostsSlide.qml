import QtQuick
import Shardwise.Figures
import Shardwise.Plots
import Shardwise.Theme

PlanSlideFrame {
    id: slide

    ofLayout: true
    figure: Row {
        id: row

        spacing: Theme.padding

        MemoryParts {
            detail: slide.plan.detail
            rowHeight: Math.min(Theme.px(60), (row.height - trimHeight) / Math.max(1, rows))
            visible: slide.plan.detail.stages.length === 1
            width: (row.width - Theme.padding) * 0.62
        }

        StageMemoryPlot {
            detail: slide.plan.detail
            opens: false
            rowHeight: Math.min(Theme.px(44), (row.height - Theme.px(84)) / Math.max(1, rows))
            visible: rows > 1
            width: (row.width - Theme.padding) * 0.62
        }

        StepParts {
            detail: slide.plan.detail
            opens: false
            rowHeight: Math.min(Theme.px(30), (row.height - Theme.px(48)) / Math.max(1, rows))
            width: (row.width - Theme.padding) * 0.38
        }
    }
}

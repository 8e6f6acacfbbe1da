import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Plots
import Shardwise.Theme
import Shardwise.ViewModels

// One of Plan's figures.
Slide {
    id: slide

    required property PlanViewModel plan
    required property Presenter presenter
    readonly property int kind: presenter.slide
    readonly property layoutDetail detail: plan.detail
    readonly property bool ofLayout: Array.of(Presenter.Costs, Presenter.Pipeline, Presenter.Ranks).includes(kind) && detail.name !== ""
    readonly property bool plots: kind === Presenter.TradeOff || kind === Presenter.Scaling

    heading: presenter.heading
    title: plan.title

    AxisChips {
        id: chips

        axes: slide.detail.axes
        room: slide.width
        rowHeight: Theme.px(26)
        visible: slide.ofLayout
    }

    Item {
        id: stage

        anchors.fill: parent
        anchors.topMargin: slide.ofLayout ? chips.height + Theme.gap : 0
        visible: !slide.plan.search.busy

        OnlyWhile {
            anchors.fill: parent
            wanted: !slide.ofLayout && !slide.plots

            RankedTable { plan: slide.plan }
        }

        OnlyWhile {
            anchors.fill: parent
            wanted: slide.plots

            PlanPlot { plan: slide.plan; scaling: slide.kind === Presenter.Scaling }
        }

        OnlyWhile {
            anchors.fill: parent
            wanted: slide.ofLayout && slide.kind === Presenter.Costs

            Row {
                spacing: Theme.padding

                StageMemoryPlot {
                    detail: slide.detail
                    rowHeight: Math.min(Theme.px(44), (stage.height - Theme.px(84)) / Math.max(1, rows))
                    width: (stage.width - Theme.padding) * 0.62
                }

                StepParts {
                    detail: slide.detail
                    rowHeight: Math.min(Theme.px(30), (stage.height - Theme.px(48)) / Math.max(1, rows))
                    width: (stage.width - Theme.padding) * 0.38
                }
            }
        }

        OnlyWhile {
            anchors.fill: parent
            wanted: slide.ofLayout && slide.kind === Presenter.Pipeline

            TimelineFigure { detail: slide.detail }
        }

        OnlyWhile {
            anchors.fill: parent
            wanted: slide.ofLayout && slide.kind === Presenter.Ranks

            RanksFigure { detail: slide.detail }
        }
    }
}

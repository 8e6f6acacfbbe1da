import QtQml
import Shardwise.Figures

PlanSlideFrame {
    id: slide

    figure: ScalingFigure { search: slide.plan.search; table: slide.plan.scaling }
}

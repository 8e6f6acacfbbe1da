import QtQml
import Shardwise.Figures

PlanSlideFrame {
    id: slide

    figure: ScalingFigure { search: slide.viewModel.search; table: slide.viewModel.scaling }
}

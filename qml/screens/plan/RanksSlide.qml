import QtQml
import Shardwise.Figures

PlanSlideFrame {
    id: slide

    ofLayout: true
    figure: RanksFigure { ranks: slide.viewModel.ranks; withPlaces: true }
}

import QtQml
import Shardwise.Figures

PlanSlideFrame {
    id: slide

    ofLayout: true
    figure: RanksFigure { ranks: slide.plan.ranks; withPlaces: true }
}

import QtQml
import Shardwise.Figures

PlanSlideFrame {
    id: slide

    ofLayout: true
    figure: TimelineFigure { detail: slide.plan.detail }
}

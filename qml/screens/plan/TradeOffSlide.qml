import QtQml

PlanSlideFrame {
    id: slide

    figure: PlanPlot { plan: slide.viewModel }
}

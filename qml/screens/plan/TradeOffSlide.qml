import QtQml

PlanSlideFrame {
    id: slide

    figure: TradeOffPage { plan: slide.plan }
}

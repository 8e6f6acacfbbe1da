import QtQml

PlanSlideFrame {
    id: slide

    figure: RankedTable { plan: slide.plan }
}

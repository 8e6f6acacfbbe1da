import QtQuick
import Shardwise.Controls
import Shardwise.Plots
import Shardwise.ViewModels

Slide {
    id: slide

    required property PlanViewModel viewModel
    readonly property ComparePage comparison: viewModel.comparison

    title: comparison.headline

    CostPlot {
        anchors.fill: parent
        name: slide.comparison.plotName
        plot: slide.comparison.plot
    }

    Progress {
        anchors.centerIn: parent
        share: slide.comparison.progress
        visible: slide.comparison.busy
        width: slide.width / 2
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Plots
import Shardwise.Theme
import Shardwise.ViewModels

Slide {
    id: slide

    required property PlanViewModel viewModel
    readonly property ServePage serving: viewModel.serving

    title: serving.answer.headline

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gutter

        NeedBar {
            detail: slide.serving.detail
            visible: detail.name !== "" && !detail.fits
            Layout.fillWidth: true
        }

        JoiningPlot {
            plot: slide.serving.plot
            Layout.fillHeight: true
            Layout.fillWidth: true
        }
    }
}

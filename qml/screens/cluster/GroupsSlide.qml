import QtQuick
import Shardwise.Figures
import Shardwise.ViewModels

Slide {
    id: slide

    required property ClusterViewModel viewModel

    title: qsTr("%1: %2").arg(viewModel.title).arg(viewModel.sizing.layouts[viewModel.sizing.layoutIndex] ?? "")

    RanksFigure {
        anchors.fill: parent
        ranks: slide.viewModel.sizing.ranks
    }
}

import QtQuick
import Shardwise.Figures
import Shardwise.ViewModels

Slide {
    id: slide

    required property ClusterViewModel viewModel

    title: qsTr("The network")

    NetworkFigure {
        anchors.fill: parent
        leaves: slide.viewModel.leaves
        spineCount: slide.viewModel.spineCount
    }
}

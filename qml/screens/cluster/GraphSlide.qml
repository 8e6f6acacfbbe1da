import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

Slide {
    id: slide

    required property ClusterViewModel viewModel

    title: qsTr("%1 × %2").arg(viewModel.node.gpuCount).arg(viewModel.gpuType)
    corner: Label {
        size: Theme.titleSize
        strong: true
        text: slide.viewModel.headline
    }

    NodeGraph {
        anchors.fill: parent
        node: slide.viewModel.node
    }
}

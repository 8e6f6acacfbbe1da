import QtQuick
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

Slide {
    id: slide

    required property ClusterViewModel viewModel

    title: qsTr("%1 × %2").arg(viewModel.node.gpuCount).arg(viewModel.gpuType)

    LinkMatrix {
        anchors.fill: parent
        gpusOnly: true
        node: slide.viewModel.node
        rowPitch: Math.min(Theme.px(56), (parent.height - trimHeight) / Math.max(1, rows))
        widestCell: Theme.px(140)
    }
}

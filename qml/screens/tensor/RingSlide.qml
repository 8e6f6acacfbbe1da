import QtQuick
import Shardwise.Figures
import Shardwise.ViewModels

Slide {
    id: slide

    required property TensorViewModel viewModel

    title: viewModel.pass.ring.title

    RingFigure {
        anchors.fill: parent
        ring: slide.viewModel.pass.ring
    }
}

import QtQuick
import Shardwise.ViewModels

Slide {
    id: slide

    required property TensorViewModel viewModel

    title: qsTr("What splitting costs")

    TimingCard {
        anchors.fill: parent
        gpus: slide.viewModel.pass.gpus
        scaling: slide.viewModel.scaling
        spread: true
    }
}

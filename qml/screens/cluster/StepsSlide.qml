import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

Slide {
    id: slide

    required property ClusterViewModel viewModel

    title: qsTr("Sizing %1").arg(viewModel.title)
    corner: Label {
        size: Theme.titleSize
        strong: true
        text: slide.viewModel.sizing.forTraining ? qsTr("Training state") : qsTr("Weights only")
    }

    WalkList {
        anchors.fill: parent
        anchors.topMargin: Theme.gutter
        cards: slide.viewModel.sizing.cards
        detailSize: Theme.titleSize
        spread: true
        titleSize: Theme.px(18)
    }
}

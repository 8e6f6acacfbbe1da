import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The base type of Plan's slides. If `ofLayout`, it names the open layout. With no layout, it says why.
Slide {
    id: frame

    required property PlanViewModel viewModel
    readonly property TrainingPage plan: viewModel.training
    property Component figure
    property bool ofLayout: false
    readonly property bool hasLayout: plan.detail.name !== ""

    title: plan.title

    AxisChips {
        id: chips

        axes: frame.plan.detail.axes
        room: frame.width
        rowHeight: Theme.px(26)
        visible: frame.ofLayout && frame.hasLayout && !frame.plan.search.busy
    }

    Note {
        anchors.right: parent.right
        anchors.verticalCenter: chips.verticalCenter
        text: frame.plan.detail.microBatch
        visible: chips.visible && x > chips.width + Theme.gap
    }

    Column {
        anchors.centerIn: parent
        spacing: Theme.gap
        visible: frame.plan.search.busy
        width: parent.width / 2

        Label {
            horizontalAlignment: Text.AlignHCenter
            size: Theme.titleSize
            text: qsTr("Searching the layouts…")
            width: parent.width
        }

        Progress {
            share: frame.plan.search.progress
            width: parent.width
        }
    }

    Item {
        anchors.fill: parent
        anchors.topMargin: chips.visible ? chips.height + Theme.gap : 0
        visible: !frame.plan.search.busy

        OnlyWhile {
            anchors.fill: parent
            content: frame.figure
            wanted: !frame.ofLayout || frame.hasLayout
        }

        OnlyWhile {
            anchors.fill: parent
            wanted: frame.ofLayout && !frame.hasLayout && !frame.plan.search.busy

            RankedTable { plan: frame.plan }
        }
    }
}

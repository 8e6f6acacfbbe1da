import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

Slide {
    id: slide

    required property DecideViewModel viewModel
    readonly property verdict verdict: viewModel.verdict

    title: viewModel.title

    corner: Column {
        visible: slide.verdict.fits

        Label {
            anchors.right: parent.right
            size: Theme.titleSize
            strong: true
            text: qsTr("%1 GiB per GPU").arg(slide.verdict.memoryPerGpu)
        }

        Note {
            anchors.right: parent.right
            text: qsTr("%1 overhead").arg(slide.verdict.overhead)
        }
    }

    Row {
        id: result

        spacing: Theme.gutter

        Label {
            id: headline

            color: slide.verdict.runs ? Theme.text : Theme.no
            size: Theme.resultSize
            strong: true
            text: slide.verdict.headline
        }

        AxisChips {
            axes: slide.verdict.axes
            room: slide.width - headline.width - result.spacing
            rowHeight: headline.height
        }
    }

    VerdictDiagram {
        diagram: slide.viewModel.diagram
        height: parent.height - y
        width: parent.width
        y: result.height + Theme.gapSmall
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// One of Cluster's figures, or its sizing steps.
Slide {
    id: slide

    required property ClusterViewModel cluster
    required property int kind

    title: kind === Presenter.Steps ? qsTr("Sizing %1").arg(cluster.title)
         : kind === Presenter.Groups ? qsTr("%1: %2").arg(cluster.title).arg(cluster.sizing.layouts[cluster.sizing.layoutIndex] ?? "")
         : kind === Presenter.Network ? qsTr("The network") : qsTr("%1 × %2").arg(cluster.node.gpuCount).arg(cluster.gpuType)

    corner: Label {
        size: Theme.titleSize
        strong: true
        text: slide.kind === Presenter.Steps ? (slide.cluster.sizing.forTraining ? qsTr("Training state") : qsTr("Weights only"))
            : slide.kind === Presenter.Graph ? slide.cluster.headline : ""
    }

    OnlyWhile {
        id: matrixSlot

        anchors.fill: parent
        wanted: slide.kind === Presenter.Matrix

        LinkMatrix {
            gpusOnly: true
            node: slide.cluster.node
            rowPitch: Math.min(Theme.px(56), (matrixSlot.height - trimHeight) / Math.max(1, rows))
            widestCell: Theme.px(140)
        }
    }

    OnlyWhile {
        anchors.fill: parent
        wanted: slide.kind === Presenter.Graph

        NodeGraph {
            node: slide.cluster.node
        }
    }

    OnlyWhile {
        anchors.fill: parent
        wanted: slide.kind === Presenter.Network

        NetworkFigure {
            leaves: slide.cluster.leaves
            spineCount: slide.cluster.spineCount
        }
    }

    OnlyWhile {
        anchors.fill: parent
        anchors.topMargin: Theme.gutter
        wanted: slide.kind === Presenter.Steps

        WalkList {
            cards: slide.cluster.sizing.cards
            detailSize: Theme.titleSize
            spread: true
            titleSize: Theme.px(18)
        }
    }

    OnlyWhile {
        anchors.fill: parent
        wanted: slide.kind === Presenter.Groups

        GridFigure {
            diagram: slide.cluster.sizing.diagram
        }
    }
}

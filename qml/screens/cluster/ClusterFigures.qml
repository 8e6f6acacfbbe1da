import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The middle of the Cluster screen: the node, the network, the groups or the checklist.
Item {
    id: card

    required property ClusterViewModel cluster
    property int litCell: -1
    // While a matrix cell is selected, show the node page, which highlights the cell's path.
    readonly property int page: litCell >= 0 ? 0 : cluster.page
    readonly property SizingViewModel sizing: cluster.sizing
    readonly property bool drawsNode: page === 0 && cluster.node.gpuCount > 0
    readonly property string lack: page === 1 && cluster.leaves.length === 0
        ? qsTr("No switches to draw yet. Add what ibnetdiscover prints, or Slurm's topology.conf. Until then every node is assumed to reach every other at its full rate.")
        : page === 2 && sizing.layouts.length === 0 ? qsTr("No layout fits. Try more GPUs in the checklist, or a smaller model.") : ""

    signal said(string sentence)

    implicitHeight: column.implicitHeight + 2 * column.y

    Card {
        anchors.fill: parent
    }

    ColumnLayout {
        id: column

        height: card.height - 2 * y
        spacing: Theme.gap
        width: card.width - 2 * x
        x: Theme.gutter
        y: Theme.gap

        Segmented {
            currentIndex: card.page
            labels: [qsTr("Node"), qsTr("Network"), qsTr("Groups"), qsTr("Checklist")]
            title: qsTr("Show")
            titled: false
            wraps: true
            Layout.fillWidth: true
            onChosen: index => card.cluster.page = index
        }

        Item {
            implicitHeight: lackText.height + 2 * Theme.padding
            visible: card.lack !== ""
            Layout.fillHeight: true
            Layout.fillWidth: true

            DashedBox {
                anchors.fill: parent
                radius: Theme.nodeRadius
            }

            Readout {
                id: lackText

                anchors.centerIn: parent
                speech: card.lack
                width: Math.min(Theme.px(360), parent.width - 2 * Theme.gutter)

                Prose {
                    horizontalAlignment: Text.AlignHCenter
                    text: card.lack
                    Layout.fillWidth: true
                }
            }
        }

        OnlyWhile {
            wanted: card.page === 0 && !card.drawsNode

            ClusterInvitation { cluster: card.cluster }
        }

        NodeGraph {
            litCell: card.litCell
            node: card.cluster.node
            objectName: "graph"
            visible: card.drawsNode
            Layout.fillHeight: true
            Layout.fillWidth: true
        }

        Prose {
            color: card.litCell >= 0 ? Theme.text : Theme.muted
            size: Theme.controlSize
            text: card.cluster.node.cells[card.litCell]?.facts ?? qsTr("Pick a cell of the link matrix to light its path.")
            verticalAlignment: Text.AlignTop
            visible: card.drawsNode
            Layout.fillWidth: true
            Layout.minimumHeight: Theme.px(38)
        }

        NetworkFigure {
            leaves: card.cluster.leaves
            spineCount: card.cluster.spineCount
            visible: card.page === 1 && card.lack === ""
            Layout.fillHeight: true
            Layout.fillWidth: true
        }

        ChipStrip {
            currentIndex: card.sizing.layoutIndex
            labels: card.sizing.layouts
            mostColumns: 2
            remark: card.cluster.title
            title: qsTr("Layout")
            visible: card.page === 2 && card.lack === ""
            Layout.fillWidth: true
            onChosen: index => card.sizing.layoutIndex = index
        }

        OnlyWhile {
            wanted: card.page === 2 && card.lack === ""

            RanksFigure { ranks: card.sizing.ranks }
        }

        Label {
            strong: true
            text: qsTr("Memory per GPU. The limit is %1, and * marks a TP on slow links.").arg(card.sizing.limit)
            visible: card.page === 2
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        MemoryGrid {
            sizing: card.sizing
            visible: card.page === 2
            Layout.fillWidth: true
        }

        ChecklistView {
            checklist: card.cluster.checklist
            visible: card.page === 3
            Layout.fillHeight: true
            Layout.fillWidth: true
            onSaid: sentence => card.said(sentence)
        }
    }
}

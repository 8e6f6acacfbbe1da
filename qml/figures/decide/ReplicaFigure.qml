import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A row of GPUs that each hold a full copy, joined by the link that averages their gradients.
DiagramFigure {
    id: figure

    readonly property Elision replicas: Elision {
        count: figure.diagram.gpus
        room: Math.min(8, figure.width / Theme.px(count > 9999 ? 104 : 84))
    }
    readonly property real pitch: (width + Theme.gap) / replicas.length
    readonly property int tankTop: Theme.px(22)
    readonly property int linkY: height - legend.height - Theme.margin
    readonly property int tankBottom: linkY - Theme.px(18)

    implicitHeight: Theme.px(140) + legend.height
    name: qsTr("Diagram of the replicas")
    columns: replicas.length

    Rectangle {
        color: Theme.dp
        height: Theme.boldLine
        width: Math.round(figure.pitch * (figure.columns - 1))
        x: Math.round((figure.pitch - Theme.gap) / 2)
        y: figure.linkY - height / 2
    }

    Repeater {
        model: figure.replicas.shown

        Part {
            id: gpu

            required property int index
            required property int modelData
            readonly property bool gap: modelData < 0

            height: figure.tankBottom - y
            position: index
            radius: Theme.nodeRadius
            speech: gap ? qsTr("%1 like these.").arg(figure.replicas.more) : figure.diagram.describe(modelData)
            whole: figure
            width: Math.round(figure.pitch - Theme.gap)
            x: Math.round(index * figure.pitch)
            y: figure.tankTop

            Note {
                anchors.horizontalCenter: parent.horizontalCenter
                text: gpu.gap ? figure.replicas.more : qsTr("GPU %L1").arg(gpu.modelData)
                y: -figure.tankTop
            }

            Tank {
                anchors.fill: parent
                border.color: Theme.dp
                color: Theme.tint(Theme.dp)
                diagram: figure.diagram
                visible: !gpu.gap
            }

            Omission {
                anchors.fill: parent
                visible: gpu.gap
            }

            Link {
                anchors.horizontalCenter: parent.horizontalCenter
                height: figure.linkY - figure.tankBottom
                y: parent.height
            }
        }
    }

    Legend {
        id: legend

        Repeater {
            model: figure.diagram.held

            LegendEntry {
                required property segment modelData

                color: Theme.colorOf(modelData.hue)
                meaning: qsTr("%1 GiB").arg(modelData.amount)
                term: modelData.label
            }
        }

        LegendEntry {
            color: Theme.activations
            mark: LegendEntry.Outline
            meaning: qsTr("above %1, for activations").arg(figure.diagram.limit)
            term: qsTr("Kept back")
        }

        LegendEntry {
            color: Theme.dp
            mark: LegendEntry.Link
            meaning: qsTr("replicas average their gradients")
            term: qsTr("DP")
        }
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Card {
    id: card

    required property ClusterViewModel cluster
    readonly property var sentences: Array.from(cluster.findings).concat(Array.from(cluster.caveats))

    signal gpuTypeRequested

    implicitHeight: column.height + 2 * column.y

    Column {
        id: column

        spacing: Theme.gapSmall
        width: card.width - 2 * x
        x: Theme.gutter
        y: Theme.gap

        Explorable {
            id: findings

            description: card.cluster.headline
            height: list.height
            name: qsTr("Findings")
            rows: card.sentences.length
            width: parent.width

            Column {
                id: list

                spacing: Theme.gapTiny
                width: parent.width

                Label {
                    objectName: "largestTp"
                    size: Theme.figureSize
                    strong: true
                    text: card.cluster.headline
                }

                Repeater {
                    model: card.sentences

                    Part {
                        id: part

                        required property int index
                        required property string modelData
                        readonly property bool caveat: index >= card.cluster.findings.length

                        height: caveat ? notice.height : sentence.height
                        position: index
                        speech: modelData
                        whole: findings
                        width: list.width

                        Note {
                            id: sentence

                            text: part.caveat ? "" : part.modelData
                            width: parent.width
                            wrapMode: Text.Wrap
                        }

                        Notice {
                            id: notice

                            text: part.caveat ? part.modelData : ""
                            width: parent.width

                            Accessible.ignored: true
                        }
                    }
                }
            }
        }

        // A link count does not name the GPU, so the user confirms it.
        Button {
            implicitHeight: Theme.px(28)
            text: qsTr("GPU type: %1…").arg(card.cluster.gpuType)
            width: parent.width
            onTriggered: card.gpuTypeRequested()
        }
    }
}

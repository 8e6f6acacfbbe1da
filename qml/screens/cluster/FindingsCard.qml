import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Card {
    id: card

    required property ClusterViewModel cluster
    readonly property var caveats: Array.from(cluster.caveats)
    readonly property var sentences: Array.from(cluster.findings).concat(caveats)
    readonly property bool abreast: findings.width >= headline.implicitWidth + Theme.gap + gpuType.implicitWidth

    signal gpuTypeRequested

    implicitHeight: (abreast ? findings.y + findings.height : gpuType.y + gpuType.height) + Theme.gap

    Explorable {
        id: findings

        description: `${card.cluster.headline}.`
        height: list.height
        name: qsTr("Findings")
        rows: card.sentences.length
        width: card.width - 2 * x
        x: Theme.gutter
        y: Theme.gap

        Column {
            id: list

            spacing: Theme.gapTiny
            width: parent.width

            Label {
                id: headline

                height: Theme.px(28)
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
                    readonly property bool caveat: index >= card.sentences.length - card.caveats.length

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

    // The link count does not identify the GPU type, so the user has to confirm it.
    Button {
        id: gpuType

        implicitHeight: Theme.px(28)
        text: qsTr("GPU type: %1…").arg(card.cluster.gpuType)
        width: Math.min(implicitWidth, findings.width)
        x: card.abreast ? findings.x + findings.width - width : findings.x
        y: card.abreast ? findings.y : findings.y + findings.height + Theme.gapSmall
        onTriggered: card.gpuTypeRequested()
    }
}

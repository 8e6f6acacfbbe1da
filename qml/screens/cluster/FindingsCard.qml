import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The largest TP, a few facts, and whatever needs attention. A button lists the other findings.
Card {
    id: card

    required property ClusterViewModel cluster
    readonly property list<segment> facts: cluster.keyFacts
    // Some output, such as that of a fabric, has findings but none of the key facts.
    readonly property var troubles: Array.from(facts.length > 0 ? cluster.troubles : cluster.findings)
    readonly property var sentences: troubles.concat(Array.from(cluster.caveats))
    readonly property bool abreast: findings.width >= headline.implicitWidth + Theme.gap + actions.oneLine

    signal gpuTypeRequested
    signal allRequested

    implicitHeight: (abreast ? findings.y + findings.height : actions.y + actions.height) + Theme.gap

    Explorable {
        id: findings

        function writeParts(reader: TextReader) {
            Array.from(card.cluster.findings).concat(Array.from(card.cluster.caveats)).forEach(sentence => reader.paragraph(sentence))
        }

        description: `${card.cluster.headline}.`
        height: list.height
        name: qsTr("Findings")
        rows: card.facts.length + card.sentences.length
        width: card.width - 2 * x
        x: Theme.gutter
        y: Theme.gap

        Column {
            id: list

            spacing: Theme.gapSmall
            width: parent.width

            Label {
                id: headline

                height: Theme.px(28)
                objectName: "largestTp"
                size: Theme.figureSize
                strong: true
                text: card.cluster.headline
            }

            Flow {
                spacing: Theme.padding
                visible: card.facts.length > 0
                width: parent.width

                Repeater {
                    model: card.facts

                    Part {
                        id: fact

                        required property int index
                        required property segment modelData

                        height: amount.y + amount.height
                        position: index
                        speech: qsTr("%1: %2").arg(modelData.label).arg(modelData.amount)
                        whole: findings
                        width: Math.max(label.width, amount.width)

                        Note { id: label; text: fact.modelData.label }
                        Label { id: amount; size: Theme.titleSize; strong: true; text: fact.modelData.amount; y: label.height }
                    }
                }
            }

            Repeater {
                model: card.sentences

                Part {
                    id: part

                    required property int index
                    required property string modelData
                    readonly property bool caveat: index >= card.troubles.length

                    height: caveat ? notice.height : sentence.height
                    position: card.facts.length + index
                    speech: modelData
                    whole: findings
                    width: list.width

                    Swatch {
                        color: Array.from(card.cluster.troubles).includes(part.modelData) ? Theme.no : Theme.edge
                        visible: !part.caveat
                        y: Theme.px(3)
                    }

                    Label {
                        id: sentence

                        text: part.caveat ? "" : part.modelData
                        width: parent.width - x
                        wrapMode: Text.Wrap
                        x: Theme.px(18)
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

    Flow {
        id: actions

        readonly property real oneLine: gpuType.implicitWidth + (all.visible ? spacing + all.implicitWidth : 0)

        spacing: Theme.gapSmall
        width: Math.min(oneLine, findings.width)
        x: card.abreast ? findings.x + findings.width - width : findings.x
        y: card.abreast ? findings.y : findings.y + findings.height + Theme.gapSmall

        // The link count does not identify the GPU type, so the user has to confirm it.
        Button {
            id: gpuType

            implicitHeight: Theme.px(28)
            text: qsTr("GPU type: %1…").arg(card.cluster.gpuType)
            width: Math.min(implicitWidth, findings.width)
            onTriggered: card.gpuTypeRequested()
        }

        Button {
            id: all

            implicitHeight: Theme.px(28)
            objectName: "allFindings"
            quiet: true
            text: qsTr("All findings…")
            visible: card.cluster.findings.length > card.troubles.length
            onTriggered: card.allRequested()
        }
    }
}

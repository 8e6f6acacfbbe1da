import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Decide's three questions, one under another.
Slide {
    id: slide

    required property DecideViewModel viewModel

    component Figure: Column {
        property alias label: name.text
        property alias value: amount.text

        Note {
            id: name

            anchors.right: parent.right
        }

        Label {
            id: amount

            anchors.right: parent.right
            size: Theme.titleSize
            strong: true
        }
    }

    title: viewModel.title

    corner: [
        Figure {
            label: qsTr("Training memory")
            value: qsTr("%1 GiB").arg(slide.viewModel.memory.total)
        },
        Figure {
            label: qsTr("Usable on a GPU")
            value: slide.viewModel.memory.usableMemory
        }
    ]

    Explorable {
        id: walk

        readonly property real pitch: (height - legend.height) / Math.max(1, rows)

        anchors.fill: parent
        description: slide.viewModel.memory.speech
        name: qsTr("%Ln question(s)", "", rows)
        rows: cards.count

        Repeater {
            id: cards

            model: slide.viewModel.cards

            Part {
                id: card

                required property int index
                required property int status
                required property string title
                required property string detail
                required property string need
                required property string comparison
                required property string limit
                required property var segments
                required property real limitShare
                required speech
                readonly property bool checking: status === WalkCards.Checking
                readonly property bool answered: status === WalkCards.Yes || status === WalkCards.No

                height: walk.pitch - Theme.gapSmall
                position: index
                whole: walk
                width: walk.width
                y: Math.round(index * walk.pitch)

                Card {
                    anchors.fill: parent
                    border.color: card.checking ? Theme.action : Theme.hairline
                    border.width: card.checking ? Theme.boldLine : Theme.line
                }

                StepNumber {
                    id: number

                    implicitWidth: Theme.px(26)
                    active: card.checking
                    number: card.index + 1
                    x: Theme.gutter
                    y: Theme.space(10)
                }

                Label {
                    id: question

                    anchors.verticalCenter: number.verticalCenter
                    size: Theme.px(18)
                    strong: true
                    text: card.title
                    x: number.x + number.width + Theme.gap
                }

                Label {
                    anchors.right: pill.left
                    anchors.rightMargin: Theme.gap
                    anchors.verticalCenter: number.verticalCenter
                    size: Theme.px(18)
                    strong: true
                    text: card.answered ? `${card.need} ${card.comparison}` : ""
                }

                AnswerPill {
                    id: pill

                    anchors.verticalCenter: number.verticalCenter
                    status: card.status
                    x: card.width - width - Theme.gutter
                }

                Note {
                    id: reason

                    text: card.detail
                    x: question.x
                    y: question.y + question.height
                }

                CapacityBar {
                    barHeight: Math.max(Theme.px(8), card.height - y - Theme.px(32))
                    limit: card.limit
                    limitShare: card.limitShare
                    segments: card.segments
                    visible: card.answered
                    width: card.width - x - Theme.gutter
                    x: question.x
                    y: reason.y + reason.height
                }
            }
        }

        Legend {
            id: legend

            Repeater {
                model: slide.viewModel.memory.parts

                LegendEntry {
                    required property segment modelData

                    color: Theme.colorOf(modelData.hue)
                    meaning: qsTr("%1 GiB").arg(modelData.amount)
                    term: modelData.label
                }
            }
        }
    }
}

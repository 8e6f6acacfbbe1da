import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Summarises the open layout: what to run, what it takes, why, and how well the estimate was checked.
Region {
    id: card

    required property TrainingPage plan
    readonly property planAnswer answer: plan.answer
    readonly property layoutDetail detail: plan.detail
    readonly property real inner: width - 2 * Theme.padding
    readonly property bool narrow: inner < Theme.px(680)
    readonly property real captionWidth: narrow ? 0 : Math.max(whyCaption.implicitWidth, checkedCaption.implicitWidth) + Theme.gutter

    signal launchRequested
    signal editRequested
    signal runsRequested

    implicitHeight: Math.max(checked.y + checked.height, runs.y + runs.height, actions.y + actions.height) + Theme.gap
    name: qsTr("Answer")
    objectName: "answer"

    Card {
        anchors.fill: parent
    }

    Readout {
        id: heading

        spacing: Theme.gapTiny
        speech: `${card.plan.standing}. ${card.answer.headline}. ${card.detail.verdict}. ${card.detail.name}, ${card.detail.options}. ${card.answer.savings}`.trim()
        width: card.inner
        x: Theme.padding
        y: Theme.gap

        Label {
            color: Theme.muted
            objectName: "standing"
            text: card.plan.standing
        }

        RowLayout {
            spacing: Theme.gap
            Layout.fillWidth: false
            Layout.maximumWidth: card.inner - (card.narrow ? 0 : actions.width + Theme.gapSmall)

            Label {
                objectName: "headline"
                size: card.inner < Theme.px(860) ? Theme.figureSize : Theme.resultSize
                strong: true
                text: card.answer.headline
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }

            VerdictPill { detail: card.detail; objectName: "verdict" }
        }

        Flow {
            spacing: Theme.gapSmall
            Layout.fillWidth: true

            AxisChips {
                axes: card.detail.axes
                room: card.inner
                rowHeight: Theme.px(26)
            }

            Repeater {
                model: card.answer.options

                Label {
                    required property string modelData

                    font.weight: Font.Medium
                    height: Theme.px(26)
                    leftPadding: Theme.space(10)
                    rightPadding: Theme.space(10)
                    text: modelData

                    Rectangle {
                        anchors.fill: parent
                        color: Theme.sunken
                        radius: Theme.controlRadius
                        z: -1
                    }
                }
            }
        }
    }

    Divider {
        id: upperLine

        width: card.inner
        x: Theme.padding
        y: heading.y + heading.height + Theme.gap
    }

    KeyFigures {
        id: figures

        figures: card.answer.figures
        fits: card.detail.fits
        speech: card.answer.figuresSpeech
        width: card.inner
        x: Theme.padding
        y: upperLine.y + Theme.gap
    }

    Divider {
        id: lowerLine

        width: card.inner
        x: Theme.padding
        y: figures.y + figures.height + Theme.gap
    }

    Label {
        id: whyCaption

        size: Theme.proseSize
        strong: true
        text: qsTr("Why")
        x: Theme.padding
        y: lowerLine.y + Theme.gap
    }

    Readout {
        id: why

        objectName: "why"
        speech: qsTr("%1: %2").arg(card.plan.whyTitle).arg(reasons.text)
        width: card.inner - card.captionWidth
        x: Theme.padding + card.captionWidth
        y: whyCaption.y + (card.narrow ? whyCaption.height : 0)

        Prose {
            id: reasons

            color: Theme.text
            lineHeight: 1.1
            text: Array.from(card.plan.why).join(" ")
            Layout.fillWidth: true
        }
    }

    Column {
        id: room

        readonly property bool offered: card.plan.instead.length === 0 && remedies.count > 0

        height: offered ? implicitHeight : 0
        spacing: Theme.gapSmall
        topPadding: Theme.gapSmall
        visible: offered
        width: why.width
        x: why.x
        y: why.y + why.height

        SpokenProse {
            color: Theme.text
            speech: qsTr("It would have room with any of these, the cheapest first:")
            strong: true
            width: room.width
        }

        RemedyButtons {
            id: remedies

            names: Array.from(card.plan.remedies)
            width: room.width
            onTaken: index => {
                heading.forceActiveFocus(Qt.OtherFocusReason)
                card.plan.takeRemedy(index)
            }
        }
    }

    Label {
        id: checkedCaption

        size: Theme.proseSize
        strong: true
        text: qsTr("Checked")
        x: Theme.padding
        y: room.y + room.height + Theme.gapSmall
    }

    Readout {
        id: checked

        objectName: "checked"
        spacing: 0
        speech: qsTr("%1: %2").arg(checkedCaption.text).arg(`${card.answer.checked} ${card.answer.unchecked}`.trim())
        width: why.width - (card.narrow ? 0 : runs.width + Theme.gap)
        x: why.x
        y: checkedCaption.y + (card.narrow ? checkedCaption.height : 0)

        Prose {
            lineHeight: 1.1
            text: card.answer.checked
            Layout.fillWidth: true
        }

        Note {
            color: Theme.warn
            text: card.answer.unchecked
            visible: text !== ""
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }

    Button {
        id: runs

        implicitHeight: Theme.px(28)
        text: qsTr("See the runs…")
        x: card.narrow ? Theme.padding : card.width - Theme.padding - width
        y: card.narrow ? checked.y + checked.height + Theme.gapSmall : checked.y - Theme.px(5)
        onTriggered: card.runsRequested()
    }

    Flow {
        id: actions

        spacing: Theme.gapSmall
        width: Math.min(card.inner, edit.width + spacing + launch.width)
        x: card.narrow ? Theme.padding : card.width - Theme.padding - width
        y: card.narrow ? runs.y + runs.height + Theme.gapSmall : Theme.margin

        Button {
            id: edit

            implicitHeight: Theme.px(36)
            text: qsTr("Edit…")
            onTriggered: card.editRequested()
        }

        Button {
            id: launch

            implicitHeight: Theme.px(36)
            horizontalPadding: Theme.gutter
            primary: true
            text: qsTr("Get launch files…")
            onTriggered: card.launchRequested()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Shows the verdict once the walk has reached it, and a guide to the possible strategies until then.
Region {
    id: card

    required property DecideViewModel decide
    property Transition transition
    property bool compact: false
    property bool planOffered: false
    property bool simulationOffered: false
    property bool layerOffered: false
    readonly property WalkStepper stepper: decide.stepper
    readonly property bool decided: stepper.phase === WalkStepper.Result
    readonly property bool roomy: width >= Theme.px(520)
    readonly property verdict verdict: decide.verdict
    readonly property string invitation: !decide.ready ? decide.missing
        : stepper.phase === WalkStepper.Idle ? qsTr("Three questions lead to one of five strategies. Evaluate, or step through them yourself.")
        : qsTr("Each \"no\" rules out the simpler strategies.")

    signal planRequested
    signal simulationRequested
    signal layerRequested

    function focusHeading() {
        heading.forceActiveFocus()
    }

    implicitHeight: column.implicitHeight + 2 * column.y
    name: qsTr("Result")

    Card {
        anchors.fill: parent
    }

    ColumnLayout {
        id: column

        height: card.height - 2 * y
        spacing: Theme.space(10)
        width: card.width - 2 * x
        x: card.compact ? Theme.gutter : Theme.padding
        y: card.compact ? Theme.space(10) : Theme.gutter

        Readout {
            id: heading

            objectName: "heading"
            spacing: Theme.space(6)
            speech: card.decided ? `${card.verdict.speech} ${card.decide.lead}`.trim() : `${headline.text}. ${card.invitation}`
            Layout.fillWidth: true

            Flow {
                id: titleRow

                spacing: Theme.gapSmall
                Layout.fillWidth: true
                Layout.rightMargin: steps.width + Theme.gap

                Label {
                    id: headline

                    bottomPadding: topPadding
                    color: card.decided && !card.verdict.runs ? Theme.no : Theme.text
                    objectName: "headline"
                    rightPadding: Theme.gutter
                    size: card.decided ? Theme.resultSize : Theme.figureSize
                    strong: true
                    text: card.decided ? card.verdict.headline : card.decide.ready ? card.decide.title : qsTr("Nothing to evaluate yet")
                    topPadding: Math.max(0, Math.round((Theme.px(36) - natural.height) / 2))
                    width: Math.min(Math.ceil(natural.advanceWidth) + rightPadding + 2, titleRow.width)
                    wrapMode: Text.Wrap

                    TextMetrics {
                        id: natural

                        // Not the label's font, which is set part by part. Each stage would be opened and measured.
                        font: Theme.fontOf(headline.size, Theme.strong)
                        text: headline.text
                    }
                }

                AxisChips {
                    axes: card.decided ? card.verdict.axes : []
                    room: titleRow.width
                    rowHeight: y > 0 ? Theme.px(26) : Theme.px(36)
                    visible: card.decided
                }
            }

            Prose {
                text: card.decided ? `${card.verdict.explanation} ${card.decide.lead}`.trim() : card.invitation
                Layout.fillWidth: true
            }

            Column {
                spacing: heading.spacing
                visible: cautions.count > 0
                Layout.fillWidth: true

                Repeater {
                    id: cautions

                    model: card.decided ? card.verdict.cautions : []

                    Notice {
                        required property string modelData

                        text: modelData
                        width: heading.width
                    }
                }
            }
        }

        Button {
            text: qsTr("Open in Plan")
            visible: card.planOffered && card.decided && !card.roomy
            onTriggered: card.planRequested()
        }

        Divider {}

        OnlyWhile {
            wanted: !card.decided

            StrategyGuide {
                activeQuestion: card.stepper.activeQuestion
            }
        }

        OnlyWhile {
            wanted: card.decided

            VerdictBody {
                decide: card.decide
                layerOffered: card.layerOffered && card.verdict.fits
                simulationOffered: card.simulationOffered && card.verdict.fits
                transition: card.transition
                verdict: card.verdict
                onLayerRequested: card.layerRequested()
                onSimulationRequested: card.simulationRequested()
            }
        }
    }

    Row {
        id: steps

        anchors.right: column.right
        spacing: Theme.space(6)
        y: column.y + Theme.px(2)

        Button {
            text: qsTr("Open in Plan")
            visible: card.planOffered && card.decided && card.roomy
            onTriggered: card.planRequested()
        }

        StepButtons {
            stepper: card.stepper
            whyNotForward: card.decide.missing
        }
    }
}

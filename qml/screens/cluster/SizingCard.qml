import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The four sizing steps.
Card {
    id: card

    required property ClusterViewModel cluster
    property bool singleKeys: true
    readonly property SizingViewModel sizing: cluster.sizing
    readonly property WalkStepper stepper: sizing.stepper
    readonly property Item verdictItem: result

    signal said(string sentence)
    signal planRequested

    function confirm() {
        if (singleKeys)
            stepper.toggle()
    }

    implicitHeight: column.height + 2 * column.y

    Column {
        id: column

        spacing: Theme.space(10)
        width: card.width - 2 * x
        x: Theme.gutter
        y: Theme.gap

        ChipStrip {
            chipHeight: Theme.px(26)
            currentIndex: card.cluster.modelStrip.currentIndex
            labels: card.cluster.modelStrip.labels
            mostColumns: 5
            regularCount: card.cluster.modelStrip.optionCount
            title: qsTr("Size a model")
            width: parent.width
            onChosen: index => card.cluster.modelStrip.choose(index)
            onConfirmed: card.confirm()
        }

        ChipStrip {
            chipHeight: Theme.px(26)
            currentIndex: card.sizing.forTraining ? 1 : 0
            labels: [qsTr("Weights only"), qsTr("Training state")]
            mostColumns: 2
            title: qsTr("What has to fit")
            width: parent.width
            onChosen: index => card.sizing.forTraining = index === 1
            onConfirmed: card.confirm()
        }

        Flow {
            spacing: Theme.gapSmall
            width: parent.width

            Button {
                id: play

                horizontalPadding: Theme.gapSmall
                keyHint: card.singleKeys ? qsTr("Space") : ""
                primary: true
                text: card.stepper.phase !== WalkStepper.Deciding ? qsTr("Size it") : card.stepper.paused ? qsTr("Resume") : qsTr("Pause")
                width: Math.min(implicitWidth, column.width / 2)
                onTriggered: card.stepper.toggle()
            }

            TextBox {
                readonly property string value: card.sizing.backward
                readonly property int beside: column.width - play.width - Theme.gapSmall

                hint: qsTr("Leave it empty for the cost model's estimate.")
                name: qsTr("Backward pass (seconds)")
                objectName: "backward"
                placeholder: name
                width: beside >= promptWidth ? beside : column.width

                onCommitted: {
                    problem.text = card.sizing.typeBackwardSeconds(text)
                    card.said(problem.text)
                }
                onValueChanged: {
                    text = value
                    problem.text = ""
                }
                Component.onCompleted: text = value
            }
        }

        Notice {
            id: problem

            accent: Theme.no
            width: parent.width
        }

        WalkList {
            cards: card.sizing.cards
            width: parent.width
        }

        Column {
            id: result

            spacing: column.spacing
            visible: card.stepper.phase === WalkStepper.Result
            width: parent.width

            Readout {
                speech: `${card.sizing.verdict} ${card.sizing.warning} ${card.sizing.lead}`
                width: parent.width

                Divider {}

                Prose {
                    color: Theme.text
                    objectName: "sizingVerdict"
                    strong: true
                    text: card.sizing.verdict
                    Layout.fillWidth: true
                }

                Prose {
                    objectName: "lead"
                    text: card.sizing.lead
                    visible: text !== ""
                    Layout.fillWidth: true
                }

                Notice {
                    text: card.sizing.warning
                    Layout.fillWidth: true
                }
            }

            Button {
                text: qsTr("Open in Plan")
                width: parent.width
                onTriggered: card.planRequested()
            }
        }
    }
}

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

    signal modelRequested
    signal exchangeRequested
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
            moreName: qsTr("More models")
            mostColumns: 3
            regularCount: card.cluster.modelStrip.optionCount
            title: qsTr("Model size")
            width: parent.width
            onChosen: index => card.cluster.modelStrip.choose(index)
            onConfirmed: card.confirm()
            onMoreRequested: card.modelRequested()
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

        RowLayout {
            spacing: Theme.space(6)
            width: parent.width

            Button {
                horizontalPadding: Theme.gapSmall
                keyHint: card.singleKeys ? qsTr("Space") : ""
                primary: card.stepper.phase !== WalkStepper.Result
                text: card.stepper.phase !== WalkStepper.Deciding ? qsTr("Evaluate") : card.stepper.paused ? qsTr("Resume") : qsTr("Pause")
                Layout.fillWidth: true
                onTriggered: card.stepper.toggle()
            }

            Button {
                horizontalPadding: Theme.gapSmall
                keyHint: card.singleKeys ? qsTr("R") : ""
                text: qsTr("Reset")
                Layout.fillWidth: true
                onTriggered: card.stepper.reset()
            }

            StepButtons { stepper: card.stepper }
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

                AxisChips {
                    axes: card.sizing.axes
                    room: result.width
                    rowHeight: Theme.px(26)
                    Layout.preferredWidth: room
                }

                Label {
                    objectName: "sizingVerdict"
                    text: card.sizing.load
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                }

                Label {
                    color: Theme.muted
                    objectName: "lead"
                    wrapMode: Text.Wrap
                    text: card.sizing.lead
                    visible: text !== ""
                    Layout.fillWidth: true
                }

                Notice {
                    text: card.sizing.warning
                    Layout.fillWidth: true
                }
            }

            Flow {
                spacing: Theme.gapSmall
                width: parent.width

                Button {
                    primary: true
                    text: qsTr("Open in Plan")
                    onTriggered: card.planRequested()
                }

                Button {
                    objectName: "exchange"
                    quiet: true
                    text: qsTr("Step 4 in full…")
                    visible: card.sizing.layouts.length > 0
                    onTriggered: card.exchangeRequested()
                }
            }
        }
    }
}

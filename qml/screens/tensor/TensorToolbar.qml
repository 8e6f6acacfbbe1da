import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The toolbar that selects either the shape or a challenge's round, and the mode.
Region {
    id: bar

    required property TensorViewModel tensor
    required property TensorPass pass
    readonly property bool challenge: tensor.mode === QuizViewModel.Challenge
    readonly property bool oneLine: width >= modes.width + split.width + sizes.least + 2 * flow.spacing + 1

    // Emitted when Space or Enter is pressed on a chip that is already selected.
    signal confirmed

    function focusFirst() {
        challenge ? modes.focusChoice() : split.focusChoice()
    }

    implicitHeight: flow.height
    name: qsTr("Mode and shape")

    Flow {
        id: flow

        spacing: Theme.gapSmall
        width: bar.width

        Segmented {
            id: split

            currentIndex: bar.pass.split
            labels: [qsTr("Columns"), qsTr("Rows"), qsTr("MLP pair")]
            objectName: "split"
            title: qsTr("Split")
            visible: !bar.challenge
            onChosen: index => bar.pass.chooseSplit(index)
            onConfirmed: bar.confirmed()
        }

        Flow {
            id: sizes

            readonly property real least: gpus.width + rows.width + columns.width + 2 * spacing + leftPadding + 1

            leftPadding: Theme.gapSmall
            spacing: Theme.gutter
            visible: !bar.challenge
            width: bar.oneLine ? bar.width - split.width - modes.width - 2 * flow.spacing - 1 : Math.min(bar.width, least)

            Stepper {
                id: gpus

                objectName: "gpus"
                title: qsTr("GPUs")
                value: bar.pass.gpus
                onRequested: typed => bar.pass.choose(TensorPass.GpuCount, typed)
            }

            Stepper {
                id: rows

                title: qsTr("Rows")
                value: bar.pass.rows
                onRequested: typed => bar.pass.choose(TensorPass.RowCount, typed)
            }

            Stepper {
                id: columns

                title: qsTr("Columns")
                value: bar.pass.columns
                onRequested: typed => bar.pass.choose(TensorPass.ColumnCount, typed)
            }
        }

        Item {
            height: round.height
            visible: bar.challenge
            width: Math.max(round.width, bar.width - modes.width - flow.spacing - 1)

            Stepper {
                id: round

                title: qsTr("Round")
                value: bar.tensor.roundSeed
                x: Math.max(0, parent.width - width - Theme.gapSmall)
                onRequested: typed => bar.tensor.chooseRound(typed)
            }
        }

        Segmented {
            id: modes

            currentIndex: bar.tensor.mode
            labels: [qsTr("Explore"), qsTr("Predict"), qsTr("Challenge")]
            objectName: "modes"
            title: qsTr("Mode")
            titled: false
            onChosen: index => bar.tensor.mode = index
            onConfirmed: bar.confirmed()
        }
    }
}

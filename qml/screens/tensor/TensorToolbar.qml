import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The toolbar that selects the mode, and either the shape or a challenge's round.
Region {
    id: bar

    required property TensorViewModel tensor
    required property TensorPass pass
    readonly property bool challenge: tensor.mode === QuizViewModel.Challenge
    readonly property bool oneLine: width >= modes.width + split.width + sizes.width + 2 * flow.spacing

    // Emitted when Space or Enter is pressed on a chip that is already selected.
    signal confirmed

    function focusMode() {
        modes.focusChoice()
    }

    implicitHeight: flow.height
    name: qsTr("Mode and shape")

    Flow {
        id: flow

        spacing: Theme.gapSmall
        width: bar.width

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

        Item {
            height: split.height
            visible: !bar.challenge
            width: bar.oneLine ? bar.width - modes.width - sizes.width - 2 * flow.spacing - 1 : split.width

            Segmented {
                id: split

                currentIndex: bar.pass.split
                labels: [qsTr("Columns"), qsTr("Rows"), qsTr("MLP pair")]
                objectName: "split"
                title: qsTr("Split")
                x: Math.min(Theme.gutter, (parent.width - width) / 2)
                onChosen: index => bar.pass.chooseSplit(index)
                onConfirmed: bar.confirmed()
            }
        }

        Flow {
            id: sizes

            spacing: Theme.gutter
            visible: !bar.challenge
            width: Math.min(bar.width, gpus.width + rows.width + columns.width + 2 * spacing + 1)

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
            width: round.width + Theme.gutter

            Stepper {
                id: round

                title: qsTr("Round")
                value: bar.tensor.roundSeed
                x: Theme.gutter
                onRequested: typed => bar.tensor.chooseRound(typed)
            }
        }
    }
}

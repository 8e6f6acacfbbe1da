import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

Slide {
    id: slide

    required property TensorViewModel viewModel
    readonly property TensorPass pass: viewModel.pass

    title: [qsTr("W cut by columns"), qsTr("W cut by rows"), qsTr("An MLP pair")][pass.split]

    corner: Row {
        spacing: Theme.gapTiny

        Repeater {
            model: slide.pass.phaseNames

            Rectangle {
                id: phase

                required property int index
                required property string modelData
                readonly property bool current: index === Math.min(slide.pass.phase, slide.pass.phaseNames.length - 1)

                color: current ? Theme.action : Theme.sunken
                height: Theme.px(24)
                radius: height / 2
                width: name.width + 2 * Theme.gap

                Label {
                    id: name

                    anchors.centerIn: parent
                    color: phase.current ? Theme.actionText : Theme.muted
                    size: Theme.noteSize
                    strong: phase.current
                    text: phase.modelData
                }
            }
        }
    }

    PassFigure {
        availableWidth: parent.width
        height: sum.text === "" ? parent.height : sum.y
        mayFold: true
        pass: slide.pass
        // A slide cannot scroll, so cells whose numbers do not fit show only their shade.
        width: availableWidth

        transition: Transition {
            NumberAnimation {
                duration: Motion.figure
                property: "arrival"
            }
        }
    }

    Label {
        id: sum

        text: slide.pass.tables.equation
        width: parent.width
        wrapMode: Text.Wrap
        y: parent.height - height
    }
}

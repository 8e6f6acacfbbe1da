import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Shows the ring all-reduce step by step. It replaces the pass while it is open.
Region {
    id: card

    required property RingViewModel ring

    signal closeRequested

    implicitHeight: column.implicitHeight + 2 * column.y
    name: figure.name
    objectName: "ringCard"
    Keys.onEscapePressed: closeRequested()
    onTakeFocus: forward.forceActiveFocus()

    Card {
        anchors.fill: parent
    }

    ColumnLayout {
        id: column

        height: card.height - 2 * y
        spacing: Theme.gap
        width: card.width - 2 * x
        x: Theme.margin
        y: Theme.gutter

        Readout {
            spacing: Theme.gapTiny
            speech: card.ring.summary
            Layout.fillWidth: true

            Note {
                text: card.name
            }

            Label {
                size: Theme.figureSize
                strong: true
                text: card.ring.title
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }

            Prose {
                text: card.ring.sentence
                verticalAlignment: Text.AlignTop
                Layout.fillWidth: true
                Layout.minimumHeight: Theme.px(42)
            }
        }

        RingFigure {
            id: figure

            ring: card.ring
            Layout.fillHeight: true
            Layout.fillWidth: true
        }

        Flow {
            spacing: Theme.gapSmall
            Layout.fillWidth: true

            Button {
                text: qsTr("Step back")
                whyDisabled: card.ring.step === 0 ? qsTr("This is the start.") : ""
                onTriggered: card.ring.stepBack()
            }

            Button {
                id: forward

                primary: true
                text: qsTr("Step forward")
                whyDisabled: card.ring.step === card.ring.lastStep ? qsTr("The ring has finished.") : ""
                onTriggered: card.ring.stepForward()
            }

            Button {
                keyHint: qsTr("Esc")
                text: qsTr("Back to the pass")
                onTriggered: card.closeRequested()
            }
        }
    }
}

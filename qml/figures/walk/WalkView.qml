import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The cards of a walk, side by side while they fit and otherwise one under another.
Explorable {
    id: walk

    required property WalkCards cards
    required property WalkStepper stepper
    readonly property bool sideBySide: width >= questions.count * Theme.px(200)
    readonly property Item activeCard: questions.count > 0 ? questions.itemAt(stepper.activeQuestion) : null

    implicitHeight: grid.implicitHeight
    columns: questions.count
    name: qsTr("%Ln question(s)", "", questions.count)

    GridLayout {
        id: grid

        columnSpacing: Theme.margin
        columns: walk.sideBySide ? questions.count : 1
        rowSpacing: Theme.gapSmall
        width: walk.width

        Repeater {
            id: questions

            model: walk.cards
            objectName: "constant"

            QuestionCard {
                id: card

                implicitWidth: walk.sideBySide ? (walk.width + grid.columnSpacing) / questions.count - grid.columnSpacing : walk.width
                objectName: `question${index + 1}`
                pulsing: !walk.stepper.paused
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: 1

                Part {
                    anchors.fill: parent
                    position: card.index
                    radius: card.radius
                    speech: card.speech
                    whole: walk
                }

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    color: Theme.edge
                    height: width
                    name: "next"
                    visible: walk.sideBySide && card.index > 0
                    width: Theme.space(14)
                    x: -(grid.columnSpacing + width) / 2
                }
            }
        }
    }
}

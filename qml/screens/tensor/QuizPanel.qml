import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The question of Predict or Challenge, and a challenge's score.
Region {
    id: panel

    required property TensorViewModel tensor

    function focusAnswer() {
        form.focusAnswer()
    }

    implicitHeight: column.implicitHeight + 2 * column.y
    name: qsTr("Question")

    Card {
        anchors.fill: parent
    }

    ScrollArea {
        anchors.fill: parent
        contentHeight: panel.implicitHeight

        ColumnLayout {
            id: column

            spacing: Theme.gap
            width: panel.width - 2 * x
            x: Theme.gutter
            y: Theme.gutter

            RoundHeading {
                heading: panel.tensor.heading
                outcomes: Array.from(panel.tensor.quiz.outcomes)
                score: panel.tensor.quiz.score
            }

            Divider {}

            QuestionForm {
                id: form

                asker: panel.tensor.quiz.asker
                nextText: panel.tensor.quiz.score === "" ? qsTr("Next question") : qsTr("Next round")
                Layout.fillWidth: true

                onNextRequested: {
                    panel.tensor.quiz.next()
                    focusAnswer()
                }
            }
        }
    }
}

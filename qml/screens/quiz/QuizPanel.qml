import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The question of Predict or Challenge, and a challenge's score.
Region {
    id: panel

    required property Round round
    property string heading

    signal finishRequested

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
                heading: panel.heading
                outcomes: Array.from(panel.round.outcomes)
                score: panel.round.score
            }

            Divider {}

            QuestionForm {
                id: form

                asker: panel.round.asker
                nextText: panel.round.score === "" ? qsTr("Next question") : qsTr("See the results")
                Layout.fillWidth: true

                onNextRequested: {
                    if (panel.round.score !== "") {
                        panel.finishRequested()
                    } else {
                        panel.round.next()
                        focusAnswer()
                    }
                }
            }
        }
    }
}

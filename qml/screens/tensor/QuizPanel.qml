import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The question of Predict or Challenge, and a challenge's score.
Region {
    id: panel

    required property TensorViewModel tensor
    readonly property var outcomes: Array.from(tensor.outcomes)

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

            Readout {
                speech: panel.outcomes.length === 0 ? panel.tensor.heading
                      : qsTr("%1. %Ln right so far.", "", panel.outcomes.filter(outcome => outcome === Asker.Right).length).arg(panel.tensor.heading)
                Layout.fillWidth: true

                RowLayout {
                    Label {
                        strong: true
                        text: panel.tensor.heading
                        wrapMode: Text.Wrap
                        Layout.fillWidth: true
                    }

                    ScoreDots {
                        outcomes: panel.outcomes
                    }
                }

                Prose {
                    color: Theme.text
                    objectName: "score"
                    strong: true
                    text: panel.tensor.score
                    visible: text !== ""
                    Layout.fillWidth: true
                }
            }

            Divider {}

            QuestionForm {
                id: form

                asker: panel.tensor.asker
                nextText: panel.tensor.score === "" ? qsTr("Next question") : qsTr("Next round")
                Layout.fillWidth: true

                onNextRequested: {
                    panel.tensor.next()
                    focusAnswer()
                }
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Each question of a finished lesson, self-check or challenge with its first answer, and the file to hand in.
Region {
    id: view

    required property ResultsPage results

    signal nextRequested
    signal puzzleRequested(string id)

    function save() {
        if (!results.save(student.text))
            student.focusInput()
    }

    function focusScore() {
        heading.forceActiveFocus()
    }

    implicitHeight: column.implicitHeight + 2 * column.y
    name: qsTr("Results")

    Card {
        anchors.fill: parent
    }

    ColumnLayout {
        id: column

        spacing: Theme.gutter
        width: view.width - 2 * x
        x: Theme.padding
        y: Theme.margin

        Readout {
            id: heading

            speech: view.results.score
            Layout.fillWidth: true

            Prose {
                text: view.results.title
                Layout.fillWidth: true
            }

            Prose {
                color: Theme.text
                objectName: "score"
                size: Theme.figureSize
                strong: true
                text: view.results.score
                Layout.fillWidth: true
            }

            ScoreDots {
                outcomes: Array.from(view.results.outcomes)
                Layout.fillWidth: true
            }
        }

        Flow {
            spacing: Theme.gapSmall
            Layout.fillWidth: true

            Button { objectName: "goOn"; primary: true; text: view.results.screen !== "" ? qsTr("Next round") : qsTr("Next lesson"); onTriggered: view.nextRequested() }

            Repeater {
                model: view.results.puzzles

                Button {
                    required property listing modelData

                    text: qsTr("Puzzle: %1").arg(modelData.name)
                    width: Math.min(implicitWidth, column.width)
                    onTriggered: view.puzzleRequested(modelData.facts)
                }
            }

            Button { objectName: "closeResults"; quiet: true; text: qsTr("Back to the lessons"); onTriggered: view.results.close() }
        }

        RowList {
            nameShare: 6
            rows: view.results.entries
            title: qsTr("Your first answers")
            visible: count > 0
        }

        Divider {}

        Field {
            id: student

            hint: view.results.caveat
            label: qsTr("Your name, for the file to hand in")
            objectName: "student"
            Layout.fillWidth: true
            onAccepted: view.save()
        }

        Button { text: qsTr("Save the result…"); Accessible.description: view.results.caveat; onTriggered: view.save() }
    }
}

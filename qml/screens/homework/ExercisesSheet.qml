import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Every kind of exercise, by topic, to tick for an assignment.
Sheet {
    id: sheet

    required property AssignmentEditor editor
    readonly property list<listing> exercises: editor.exercises

    preferredWidth: Theme.px(560)
    title: qsTr("Add exercises")

    onOpened: column.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)

    Column {
        id: column

        spacing: Theme.px(2)
        Layout.fillWidth: true

        Repeater {
            model: sheet.exercises.length

            Column {
                id: entry

                required property int index
                readonly property listing exercise: sheet.exercises[index]

                spacing: Theme.px(2)

                Label {
                    id: topic

                    strong: true
                    text: entry.exercise.facts
                    topPadding: entry.index > 0 ? Theme.gapSmall : 0
                    visible: entry.index === 0 || sheet.exercises[entry.index - 1].facts !== text
                }

                Toggle {
                    objectName: `exercise${entry.index}`
                    on: Array.from(sheet.editor.chosenExercises).includes(entry.index)
                    text: entry.exercise.name
                    width: Math.min(implicitWidth, column.width)
                    Accessible.description: topic.visible ? Speech.of(topic.text) : ""
                    onClicked: sheet.editor.toggleExercise(entry.index)
                }
            }
        }
    }
}

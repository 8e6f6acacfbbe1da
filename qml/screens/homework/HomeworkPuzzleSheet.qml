import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// Adds one of the built-in puzzles to an assignment, or the teacher's own.
Sheet {
    id: sheet

    required property AssignmentEditor editor

    function add() {
        editor.addPuzzle(list.currentIndex)
        close()
    }

    closeText: qsTr("Cancel")
    title: qsTr("Add a puzzle")

    onOpened: words.forceActiveFocus()

    buttons: [
        Button {
            primary: true
            text: qsTr("Add")
            onTriggered: sheet.add()
        },
        Button {
            text: qsTr("Add your own file…")

            onTriggered: {
                sheet.editor.pickPuzzle()
                sheet.close()
            }
        }
    ]

    SpokenProse {
        id: words

        speech: qsTr("The solutions of these puzzles are public. For marks that count, write a puzzle of your own, as the manual shows.")
    }

    RowList {
        id: list

        rows: sheet.editor.puzzles
        selectable: true
        title: qsTr("Puzzles")
        onOpened: sheet.add()
    }
}

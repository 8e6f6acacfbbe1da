import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

// Asks whose numbers go into the web page of an assignment.
Sheet {
    id: sheet

    required property AssignmentEditor editor

    function save() {
        problem = editor.savePage(student.text)
        problem === "" ? close() : Speech.mention(problem)
    }

    closeText: qsTr("Cancel")
    title: qsTr("Save as a page")

    onOpened: student.focusInput()

    buttons: Button {
        primary: true
        text: qsTr("Save…")
        onTriggered: sheet.save()
    }

    Field {
        id: student

        hint: qsTr("The page has this student's numbers. They fill it in with any browser, and it saves a hand-in like the others.")
        label: qsTr("The student's name or id")
        Layout.fillWidth: true
        onAccepted: sheet.save()
    }
}

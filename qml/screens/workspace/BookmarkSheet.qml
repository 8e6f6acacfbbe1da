import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Session session

    function add() {
        if (session.workspace.add(field.text))
            close()
    }

    closeText: qsTr("Cancel")
    problem: session.announcer.problem
    title: qsTr("Add a bookmark")

    onClosed: session.announcer.dismissProblem()
    onOpened: field.focusInput()

    buttons: Button {
        primary: true
        text: qsTr("Add")
        onTriggered: sheet.add()
    }

    Field {
        id: field

        hint: qsTr("It keeps the screen, its inputs and the step that it is on. A presentation shows the name as its title.")
        label: qsTr("Name")
        text: sheet.session.director.title()
        Layout.fillWidth: true
        onAccepted: sheet.add()
    }
}

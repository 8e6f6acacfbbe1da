import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

// Asks before unsaved work is lost. A save that fails or is cancelled leaves the question open.
Sheet {
    id: sheet

    required property Session session
    required property var proceed

    function finish() {
        const action = proceed
        close()
        action()
    }

    closeText: qsTr("Cancel")
    problem: session.announcer.problem
    title: qsTr("Save your changes?")

    onOpened: save.forceActiveFocus()

    buttons: [
        Button {
            text: qsTr("Discard")
            onTriggered: sheet.finish()
        },
        Button {
            id: save

            primary: true
            text: qsTr("Save")
            // After a failure, the same file would only fail again.
            onTriggered: sheet.problem === "" ? sheet.session.workspace.save() : sheet.session.workspace.saveAs()
        }
    ]

    Prose {
        text: qsTr("The workspace has changes that are not saved.")
        Layout.fillWidth: true
    }

    Connections {
        function onSaved() {
            sheet.finish()
        }

        target: sheet.session.workspace
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

// Asks before a save replaces what another window or program has written.
Sheet {
    id: sheet

    required property Session session

    closeText: qsTr("Cancel")
    problem: session.announcer.problem
    title: qsTr("The file has changed")

    onOpened: saveAs.forceActiveFocus()

    buttons: [
        Button {
            text: qsTr("Replace it")
            onTriggered: sheet.session.workspace.overwrite()
        },
        Button {
            id: saveAs

            primary: true
            text: qsTr("Save as…")

            Accessible.description: question.text
            onTriggered: sheet.session.workspace.saveAs()
        }
    ]

    Prose {
        id: question

        text: qsTr("Another window or program has changed %1 since you opened or saved it. Replacing it loses those changes.").arg(sheet.session.workspace.fileName)
        Layout.fillWidth: true
    }

    Connections {
        function onSaved() {
            sheet.close()
        }

        target: sheet.session.workspace
    }
}

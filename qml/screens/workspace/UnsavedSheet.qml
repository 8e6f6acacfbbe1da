import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

// Asks what to do with unsaved changes. It stays open if the save fails or is cancelled.
Sheet {
    id: sheet

    required property Session session
    required property var proceed

    function finish(discarded: bool) {
        const action = proceed
        session.workspace.setDiscarded(discarded)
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
            onTriggered: sheet.finish(true)
        },
        Button {
            text: qsTr("Keep for later")

            onTriggered: {
                if (sheet.session.recovery.keepNow())
                    sheet.finish(false)
            }
        },
        Button {
            id: save

            primary: true
            text: qsTr("Save")
            // After a failure, ask for another file, because the same one would fail again.
            onTriggered: sheet.problem === "" ? sheet.session.workspace.save() : sheet.session.workspace.saveAs()
        }
    ]

    Prose {
        text: qsTr("The workspace has changes that are in no file. If you keep them for later, they stay on this computer.")
        Layout.fillWidth: true
    }

    Connections {
        function onSaved() {
            sheet.finish(false)
        }

        target: sheet.session.workspace
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

// Asks what a picture shows, and then for its file.
Sheet {
    id: sheet

    required property Session session
    readonly property bool done: session.editor.hasPicture

    function choose() {
        session.editor.pickPicture(description.text)
    }

    closeText: qsTr("Cancel")
    problem: session.announcer.problem
    title: qsTr("Add a picture")

    buttons: Button {
        primary: true
        text: qsTr("Choose the file…")
        whyDisabled: description.text.trim() === "" ? qsTr("Describe the picture first.") : ""
        onTriggered: sheet.choose()
    }

    onClosed: session.announcer.dismissProblem()
    onDoneChanged: close()
    onOpened: description.focusInput()

    Field {
        id: description

        hint: qsTr("It is read to those who cannot see the picture. The file has to be a PNG or JPEG of up to 4 MiB, and is stored in the workspace.")
        label: qsTr("What the picture shows")
        Layout.fillWidth: true
        onAccepted: text.trim() !== "" ? sheet.choose() : undefined
    }
}

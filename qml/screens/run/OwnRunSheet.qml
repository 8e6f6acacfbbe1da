import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Takes a user's configs, scripts and logs, as files or as a paste.
Sheet {
    id: sheet

    required property RunOpener opener

    closeText: qsTr("Cancel")
    preferredWidth: Theme.px(620)
    problem: opener.problem
    title: qsTr("Open your run")

    onClosed: opener.dismissProblem()
    onOpened: files.forceActiveFocus()

    buttons: Button {
        primary: true
        text: sheet.opener.busy ? qsTr("Reading…") : qsTr("Read the paste")
        whyDisabled: box.text.trim() === "" ? qsTr("Paste something first.") : ""
        onTriggered: sheet.opener.paste(box.text)
    }

    Prose {
        id: invitation

        text: qsTr("Give what you have, together or one by one: a config, a command or script, a log, or PyTorch's out-of-memory message. You can also drop files on Plan. Nothing is run or changed, and only the values that were read are kept.")
        Layout.fillWidth: true
    }

    Flow {
        spacing: Theme.gapSmall
        Layout.fillWidth: true

        Button {
            id: files

            text: qsTr("Choose files…")

            Accessible.description: invitation.text
            onTriggered: sheet.opener.pickFiles()
        }

        Button {
            text: qsTr("Choose a folder…")
            onTriggered: sheet.opener.pickFolder()
        }
    }

    PasteBox {
        id: box

        implicitHeight: Theme.px(170)
        invitation: placeholder
        name: qsTr("Paste")
        placeholder: qsTr("Or paste one of them here.")
        Layout.fillWidth: true
    }

    Connections {
        function onOpened() {
            sheet.close()
        }

        target: sheet.opener
    }
}

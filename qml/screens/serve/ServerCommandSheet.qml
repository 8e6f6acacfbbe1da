import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The command that starts the open layout, or why the engine would refuse it.
Sheet {
    id: sheet

    required property ServePage serving
    readonly property list<string> lines: Array.from(serving.commandLines)

    preferredWidth: Theme.px(600)
    title: qsTr("The command for your server")

    onOpened: copy.forceActiveFocus(Qt.TabFocusReason)

    Button {
        id: copy

        objectName: "copyCommand"
        primary: true
        text: qsTr("Copy the command")
        whyDisabled: sheet.lines.length > 0 ? "" : notes.speech
        onTriggered: sheet.serving.copyCommand()
    }

    SpokenProse {
        id: notes

        color: sheet.lines.length > 0 ? Theme.text : Theme.no
        speech: sheet.serving.commandNotes
    }

    SettingsForm {
        columns: 1
        form: sheet.serving.form
        shows: field => field.key === "listen"
    }

    CodeView {
        lines: Array.from(sheet.lines)
        name: qsTr("Preview")
        visible: sheet.lines.length > 0
        Layout.fillWidth: true
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The fields of a question in the teacher's words. With options it is a choice, and otherwise it asks for a number.
ColumnLayout {
    id: form

    required property AssignmentEditor editor
    readonly property bool typed: editor.options.length === 0

    function focusQuestion() {
        ask.focusInput()
    }

    spacing: Theme.gap
    Layout.fillWidth: true

    AssignmentField {
        id: ask

        editor: form.editor
        key: "ask"
        label: qsTr("Question")
        multiLine: true
        Layout.preferredHeight: Theme.px(96)
    }

    AssignmentField {
        editor: form.editor
        key: "options"
        label: qsTr("Options, one on each line, or none for a number")
        multiLine: true
        Layout.preferredHeight: Theme.px(112)
    }

    OptionGroup {
        chosen: form.editor.rightOption
        name: qsTr("The right option")
        options: Array.from(form.editor.options)
        titled: true
        visible: !form.typed
        onRequested: index => form.editor.rightOption = index
    }

    GridLayout {
        columnSpacing: Theme.gap
        columns: form.width < Theme.px(480) ? 1 : 3
        visible: form.typed

        AssignmentField { editor: form.editor; key: "answer"; label: qsTr("Answer"); Layout.alignment: Qt.AlignTop; Layout.preferredWidth: 1 }
        AssignmentField { editor: form.editor; key: "unit"; label: qsTr("Unit"); Layout.alignment: Qt.AlignTop; Layout.preferredWidth: 1 }
        AssignmentField { editor: form.editor; key: "within_percent"; label: qsTr("Margin, in percent"); Layout.alignment: Qt.AlignTop; Layout.preferredWidth: 1 }
    }

    Note {
        text: qsTr("Students are told the margin. Without one, only the exact number counts.")
        visible: form.typed
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    AssignmentField {
        editor: form.editor
        key: "working"
        label: qsTr("Working")
        multiLine: true
        remark: qsTr("Only the feedback shows it")
        Layout.preferredHeight: Theme.px(96)
    }
}

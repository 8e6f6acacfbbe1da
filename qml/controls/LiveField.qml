import QtQuick
import QtQuick.Layouts
import Shardwise.Theme
import Shardwise.ViewModels

// A text field that stores its text at each keystroke. Refused text stays in the box, with the reason.
ColumnLayout {
    id: field

    property string stored
    // The index of the slide or question that is edited. A change shows the stored text again.
    property int subject
    property string label
    property string remark
    property bool titled: true
    property bool multiLine: false
    property string problem
    // Keeps `take` and `follow` from triggering each other. It starts true, as the box reports a change when it is created.
    property bool typing: true

    // Override this to take the typed text. It returns why that is refused, or nothing.
    function accept(text: string): string {
        return ""
    }

    function focusInput() {
        multiLine ? box.focusInput() : line.forceActiveFocus(Qt.TabFocusReason)
        line.selectAll()
    }

    function follow() {
        if (typing)
            return
        typing = true
        line.text = box.text = stored
        line.cursorPosition = 0
        typing = false
        problem = ""
    }

    function take(text: string) {
        if (typing)
            return
        typing = true
        problem = accept(text)
        typing = false
    }

    spacing: Theme.gapTiny
    Layout.fillHeight: multiLine
    Layout.fillWidth: true

    Component.onCompleted: {
        typing = false
        follow()
    }
    onProblemChanged: problem !== "" ? Speech.mention(problem) : undefined
    onStoredChanged: follow()
    onSubjectChanged: follow()

    RowLayout {
        visible: field.titled

        Label {
            strong: true
            text: field.label
            wrapMode: Text.Wrap
            Layout.fillWidth: field.remark === ""
        }

        Note {
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignRight
            text: field.remark
            visible: text !== ""
            Layout.fillWidth: true
            Layout.preferredWidth: 0
        }
    }

    TextBox {
        id: line

        hint: field.remark
        name: field.label
        placeholder: field.titled ? "" : field.label
        visible: !field.multiLine
        Layout.fillWidth: true
        onTextEdited: field.take(text)
    }

    PasteBox {
        id: box

        implicitHeight: Theme.px(56)
        invitation: field.remark
        name: field.label
        prose: true
        size: Theme.controlSize
        visible: field.multiLine
        Layout.fillHeight: true
        Layout.fillWidth: true
        onTextChanged: field.take(text)
    }

    Note {
        color: Theme.no
        text: field.problem
        visible: text !== ""
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Theme

// A single-line text input with a label, which is also its accessible name.
ColumnLayout {
    id: field

    property string label
    property string hint
    property alias text: input.text

    signal accepted

    function focusInput() {
        input.forceActiveFocus(Qt.TabFocusReason)
        input.selectAll()
    }

    spacing: Theme.space(6)

    Label {
        strong: true
        text: field.label
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    TextBox {
        id: input

        hint: field.hint
        name: field.label
        Layout.fillWidth: true
        onAccepted: field.accepted()
    }

    Note {
        text: field.hint
        visible: text !== ""
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}

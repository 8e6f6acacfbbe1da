import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Theme

// A line of text with its label, which is also its spoken name.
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

    T.TextField {
        id: input

        implicitHeight: Theme.px(32)
        color: Theme.text
        font.family: Theme.family
        font.pixelSize: Theme.controlSize
        leftPadding: Theme.space(10)
        rightPadding: Theme.space(10)
        selectByMouse: true
        selectedTextColor: Theme.actionText
        selectionColor: Theme.action
        verticalAlignment: TextInput.AlignVCenter
        Layout.fillWidth: true

        Accessible.description: field.hint
        Accessible.name: field.label
        onAccepted: field.accepted()

        background: Rectangle {
            border.color: Theme.edge
            border.width: Theme.line
            color: Theme.surface
            radius: Theme.controlRadius
        }

        FocusRing {}
    }

    Note {
        text: field.hint
        visible: text !== ""
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}

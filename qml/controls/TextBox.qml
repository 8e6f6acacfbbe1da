import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme

// One line of text. Give it an Accessible.name.
T.TextField {
    id: box

    property alias placeholder: hint.text
    property bool edited: false

    // Enter was pressed, or the focus left, after an edit.
    signal committed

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

    Accessible.role: Accessible.EditableText
    // Handled here, so that Enter never reaches the screen as a single key.
    Keys.onEnterPressed: accepted()
    Keys.onReturnPressed: accepted()
    onAccepted: editingFinished()
    onEditingFinished: {
        if (edited)
            committed()
        edited = false
    }
    onTextEdited: edited = true

    background: Rectangle {
        border.color: Theme.edge
        border.width: Theme.line
        color: Theme.surface
        radius: Theme.controlRadius
    }

    Note {
        id: hint

        anchors.verticalCenter: parent.verticalCenter
        visible: box.length === 0
        x: box.leftPadding
    }

    FocusRing {}
}

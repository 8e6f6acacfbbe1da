import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme
import Shardwise.ViewModels

// A single-line text input.
T.TextField {
    id: box

    property string name
    property string hint
    // The text when the box got the focus. A name that changed with each key would be spoken each time.
    property string arrivalText
    property alias placeholder: prompt.text
    // Shown at the right, where the text leaves room for it.
    property alias unit: suffix.text
    property bool edited: false
    // The text that the screen reader last heard of.
    property string reportedText

    // Emitted after an edit, when Enter is pressed or the focus leaves.
    signal committed

    function writeTo(reader: TextReader, level: int) {
        if (text !== "")
            reader.paragraph(qsTr("%1: %2.").arg(name).arg(`${text} ${unit}`.trim()))
    }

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

    Accessible.description: Speech.of(hint)
    Accessible.name: Speech.linesAreRead || arrivalText === "" ? Speech.of(name) : qsTr("%1: %2").arg(Speech.of(name)).arg(arrivalText)
    Accessible.role: Accessible.EditableText
    // Handled here, so that Enter never triggers the screen's single-key shortcut.
    Keys.onEnterPressed: accepted()
    Keys.onReturnPressed: accepted()
    onAccepted: editingFinished()
    onEditingFinished: {
        if (edited)
            committed()
        edited = false
    }
    onActiveFocusChanged: arrivalText = text
    onTextChanged: {
        if (activeFocus)
            Speech.reportEdit(box, reportedText, text)
        else
            arrivalText = text
        reportedText = text
    }
    onTextEdited: edited = true

    background: Rectangle {
        border.color: Theme.edge
        border.width: Theme.line
        color: Theme.surface
        radius: Theme.controlRadius
    }

    Note {
        id: prompt

        anchors.verticalCenter: parent.verticalCenter
        elide: Text.ElideRight
        visible: box.length === 0
        width: box.width - x - Theme.gapTiny
        x: box.leftPadding
    }

    Note {
        id: suffix

        anchors.verticalCenter: parent.verticalCenter
        visible: text !== "" && x > box.leftPadding + box.contentWidth + Theme.gapTiny
        x: box.width - width - Theme.gapSmall
    }

    FocusRing {}
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A labelled text box that shows `value`, and emits `typed` when Enter is pressed or the focus leaves.
Column {
    id: field

    property string label
    property string hint
    property string value
    property bool titled: true
    property alias placeholder: box.placeholder
    property alias unit: box.unit
    // True if the typed text was rejected. It then stays in the box to be corrected.
    property bool refused: false

    signal typed(string text)

    function focusInput() {
        box.forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.gapTiny

    onRefusedChanged: {
        if (!refused && !box.edited)
            box.text = value
    }
    onValueChanged: box.text = value

    Label {
        strong: true
        text: field.label
        visible: field.titled
        width: field.width
        wrapMode: Text.Wrap
    }

    TextBox {
        id: box

        hint: field.hint
        name: field.label
        width: field.width

        onActiveFocusChanged: activeFocus ? selectAll() : deselect()
        onCommitted: {
            field.typed(text)
            if (!field.refused)
                text = field.value
            if (activeFocus)
                selectAll()
        }
    }
}

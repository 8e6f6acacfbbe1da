import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Some of a form's fields: the choices as strips, and the numbers as boxes side by side.
Flow {
    id: form

    required property var fields
    // The keys of those to show. Without any, all that are not prominent.
    property var keys: []
    property bool refused: false
    property int columns: width < Theme.px(380) ? 2 : 3
    // Which fields there are never changes, and a new model would take the focus from the one in use.
    property var shown: []

    signal typed(int field, string text)
    signal chosen(int field, int choice)

    function focusFirst() {
        nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.gap
    Layout.fillWidth: true
    Component.onCompleted: shown = Array.from(fields, (field, index) => index).filter(index => keys.length > 0 ? keys.includes(fields[index].key) : !fields[index].prominent)

    Repeater {
        model: form.shown

        Item {
            id: slot

            required property int modelData
            readonly property formField field: form.fields[modelData]
            readonly property bool isChoice: field.choice >= 0

            height: isChoice ? strip.implicitHeight : box.implicitHeight
            width: isChoice ? form.width : Math.floor((form.width + form.spacing) / form.columns) - form.spacing

            ValueField {
                id: box

                hint: slot.field.hint
                label: slot.field.name
                objectName: slot.isChoice ? "" : slot.field.key
                placeholder: slot.field.placeholder
                refused: form.refused
                unit: slot.field.unit
                value: slot.field.text
                visible: !slot.isChoice
                width: slot.width
                onTyped: text => form.typed(slot.modelData, text)
            }

            ChipStrip {
                id: strip

                chipHeight: Theme.px(28)
                currentIndex: slot.field.choice
                labels: slot.field.choices
                mostColumns: Math.max(1, labels.length)
                objectName: slot.isChoice ? slot.field.key : ""
                remark: slot.field.remark
                title: slot.field.name
                visible: slot.isChoice
                width: slot.width
                onChosen: choice => form.chosen(slot.modelData, choice)
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Theme
import Shardwise.ViewModels

// Some of a form's fields: the choices as strips, and the numbers as boxes side by side.
Flow {
    id: flow

    required property Form form
    // A predicate that selects the fields to show.
    property var shows: field => true
    // The keys of those that are left out for now.
    property list<string> hidden
    property int columns: width < Theme.px(380) ? 2 : 3
    readonly property list<formField> fields: form.fields
    // Set once: the set of fields never changes, and a new model would take the focus from the current one.
    property list<int> shown

    function focusFirst() {
        nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.gap
    Layout.fillWidth: true
    Component.onCompleted: shown = Array.from(fields, (field, index) => index).filter(index => shows(fields[index]))

    Repeater {
        model: flow.shown

        SettingControl {
            required property int modelData

            active: !flow.hidden.includes(field.key)
            field: flow.fields[modelData]
            form: flow.form
            visible: active
            width: isChoice ? flow.width : Math.floor((flow.width + flow.spacing) / flow.columns) - flow.spacing
        }
    }
}

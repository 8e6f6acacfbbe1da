import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A LayoutForm: its counts, and then its choices.
Flow {
    id: fields

    required property LayoutForm form
    readonly property int counts: 6
    readonly property int columns: width < Theme.px(380) ? 2 : 3

    function focusFirst() {
        (boxes.itemAt(0) as ValueField).focusInput()
    }

    spacing: Theme.gap
    Layout.fillWidth: true

    Repeater {
        id: boxes

        model: fields.counts

        ValueField {
            required property int index
            readonly property formField field: fields.form.fields[index]

            hint: fields.form.optional ? qsTr("Leave it empty to search it.") : ""
            label: field.name
            placeholder: fields.form.optional ? qsTr("Any") : ""
            refused: fields.form.problem !== ""
            value: field.text
            width: Math.floor((fields.width + fields.spacing) / fields.columns) - fields.spacing
            onTyped: text => fields.form.type(index, text)
        }
    }

    Repeater {
        model: Array.from(fields.form.fields).length - fields.counts

        ChipStrip {
            id: strip

            required property int index
            readonly property formField field: fields.form.fields[fields.counts + index]

            chipHeight: Theme.px(26)
            currentIndex: field.choice
            labels: field.choices
            mostColumns: labels.length
            title: field.name
            width: fields.width
            onChosen: choice => fields.form.choose(fields.counts + strip.index, choice)
        }
    }
}

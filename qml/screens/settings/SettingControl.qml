import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The control for one setting of a form.
Loader {
    id: control

    required property Form form
    required property formField field
    // For a toolbar: one line high, and only as wide as it needs.
    property bool compact: false
    property real room
    readonly property bool isChoice: field.choices.length > 0

    // Emitted when Space or Enter is pressed on the choice that is already selected.
    signal confirmed

    sourceComponent: !compact ? (isChoice ? strip : box) : field.isFlag ? toggle : isChoice ? segments : stepper

    Component {
        id: box

        ValueField {
            hint: control.field.hint
            label: control.field.name
            objectName: control.field.key
            placeholder: control.field.placeholder
            refused: control.form.problem !== ""
            unit: control.field.unit
            value: control.field.text
            onTyped: text => control.form.type(control.field.key, text)
        }
    }

    Component {
        id: strip

        ChipStrip {
            chipHeight: Theme.px(28)
            currentIndex: control.field.choice
            labels: control.field.choices
            mostColumns: labels.length > 5 ? 2 : labels.length === 5 && width < Theme.px(300) ? 3 : Math.max(1, labels.length)
            objectName: control.field.key
            remark: control.field.remark
            title: control.field.name
            onChosen: choice => control.form.choose(control.field.key, choice)
        }
    }

    Component {
        id: segments

        Segmented {
            currentIndex: control.field.choice
            labels: control.field.choices
            objectName: control.field.key
            title: control.field.name
            titled: control.field.titled
            width: Math.min(implicitWidth, control.room)
            wraps: true
            onChosen: choice => control.form.choose(control.field.key, choice)
            onConfirmed: control.confirmed()
        }
    }

    Component {
        id: stepper

        Stepper {
            doubles: control.field.doubles
            objectName: control.field.key
            title: control.field.name
            value: control.field.count
            onRequested: typed => control.form.type(control.field.key, typed)
        }
    }

    Component {
        id: toggle

        Toggle {
            height: Math.max(Theme.px(30), implicitHeight)
            objectName: control.field.key
            on: control.field.count !== 0
            text: control.field.name
            Accessible.description: Speech.of(control.field.hint)
            onClicked: control.form.choose(control.field.key, on ? 0 : 1)
        }
    }
}

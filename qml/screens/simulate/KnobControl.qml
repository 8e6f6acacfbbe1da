import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One setting of an experiment: a choice, a count or a flag.
Item {
    id: control

    required property SimulateViewModel simulate
    required property knobField field
    property real room
    readonly property Item shown: field.isFlag ? flag : field.choices.length > 0 ? choice : count

    signal confirmed

    function choose(typed: string) {
        simulate.choose(field.knob, typed)
    }

    height: Math.max(Theme.px(30), shown.height)
    objectName: field.name
    width: shown.width

    Segmented {
        id: choice

        currentIndex: control.field.value
        labels: control.field.choices
        title: control.field.name
        titled: control.field.titled
        visible: control.shown === choice
        width: Math.min(implicitWidth, control.room)
        wraps: true
        onChosen: index => control.choose(index)
        onConfirmed: control.confirmed()
    }

    Stepper {
        id: count

        title: control.field.name
        value: control.field.value
        visible: control.shown === count
        onRequested: typed => control.choose(typed)
    }

    Toggle {
        id: flag

        anchors.verticalCenter: parent.verticalCenter
        on: control.field.value !== 0
        text: control.field.name
        visible: control.shown === flag
        Accessible.description: control.field.hint
        onClicked: control.choose(on ? "0" : "1")
    }
}

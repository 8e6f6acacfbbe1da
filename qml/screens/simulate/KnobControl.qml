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
    readonly property bool isChoice: field.choices.length > 0

    signal confirmed

    function choose(typed: string) {
        simulate.choose(field.knob, typed)
    }

    height: Math.max(Theme.px(30), isChoice ? choice.height : 0)
    objectName: field.name
    width: field.isFlag ? flag.width : isChoice ? choice.width : count.width

    Segmented {
        id: choice

        currentIndex: control.field.value
        labels: control.field.choices
        title: control.field.name
        titled: control.field.titled
        visible: control.isChoice
        width: Math.min(implicitWidth, control.room)
        wraps: true
        onChosen: index => control.choose(index)
        onConfirmed: control.confirmed()
    }

    Stepper {
        id: count

        title: control.field.name
        value: control.field.value
        visible: !control.isChoice && !control.field.isFlag
        onRequested: typed => control.choose(typed)
    }

    Toggle {
        id: flag

        anchors.verticalCenter: parent.verticalCenter
        on: control.field.value !== 0
        text: control.field.name
        visible: control.field.isFlag
        Accessible.description: Speech.of(control.field.hint)
        onClicked: control.choose(on ? "0" : "1")
    }
}

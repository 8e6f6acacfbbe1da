import QtQuick
import QtQuick.Layouts
import Shardwise.Theme

// A whole number that is typed, or stepped with Up and Down. It only asks: `value` is its owner's to set.
RowLayout {
    id: stepper

    property string title
    property int value

    signal requested(string typed)

    function request(typed: string) {
        requested(typed)
        box.text = Qt.binding(() => stepper.value)
        box.edited = false
    }

    spacing: Theme.gapSmall

    Label {
        color: Theme.muted
        text: stepper.title
    }

    TextBox {
        id: box

        implicitHeight: Theme.px(30)
        implicitWidth: Theme.px(24) + leftPadding + rightPadding + Math.max(0, `${stepper.value}`.length - 2) * Theme.px(9)
        horizontalAlignment: TextInput.AlignHCenter
        leftPadding: height
        rightPadding: height
        text: stepper.value

        Accessible.description: qsTr("Up and Down change it.")
        Accessible.name: stepper.title
        Keys.onDownPressed: stepper.request(stepper.value - 1)
        Keys.onUpPressed: stepper.request(stepper.value + 1)
        onActiveFocusChanged: activeFocus ? selectAll() : deselect()
        onCommitted: stepper.request(text)

        Repeater {
            model: 2

            Button {
                required property int index

                flat: true
                focusPolicy: Qt.NoFocus
                height: box.height - 2 * y
                iconName: index === 0 ? "minus" : "plus"
                width: height
                x: index === 0 ? y : box.width - width - y
                y: 2

                // The keyboard has Up and Down.
                Accessible.ignored: true
                onTriggered: stepper.request(stepper.value + 2 * index - 1)
            }
        }
    }
}

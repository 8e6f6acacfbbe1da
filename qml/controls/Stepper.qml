import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Theme

// An integer input, typed or stepped with Up and Down. It only emits `requested`; the owner sets `value`.
RowLayout {
    id: stepper

    property string title
    property int value
    property bool titled: true
    // Whether a step doubles or halves the value.
    property bool doubles: false
    // Whether 0 means that there is no value yet.
    property bool blankAtZero: false
    readonly property string shown: blankAtZero && value === 0 ? "" : value

    signal requested(string typed)

    component Indicator: Item {
        id: indicator

        property alias iconName: icon.name
        property bool lit

        height: Theme.px(30)
        width: height

        Rectangle {
            anchors.fill: parent
            anchors.margins: 2
            color: Theme.sunken
            radius: Theme.controlRadius
            visible: indicator.lit
        }

        Icon {
            id: icon

            anchors.centerIn: parent
        }
    }

    function request(typed: string) {
        requested(typed)
        spin.value = Qt.binding(() => stepper.value)
        box.text = Qt.binding(() => stepper.shown)
        box.edited = false
    }

    spacing: Theme.gapSmall

    Label {
        color: Theme.muted
        text: stepper.title
        visible: stepper.titled
    }

    // The owner checks the limits and words the error, so typed text is passed on unvalidated.
    T.SpinBox {
        id: spin

        readonly property Item field: TextBox {
            id: box

            background: null
            hint: qsTr("Up and Down change it.")
            horizontalAlignment: TextInput.AlignHCenter
            leftPadding: 0
            name: stepper.title
            rightPadding: 0
            text: stepper.shown

            onActiveFocusChanged: activeFocus ? selectAll() : deselect()
            onCommitted: stepper.request(text)
        }

        implicitHeight: Theme.px(30)
        implicitWidth: Theme.px(24) + 2 * height + Math.max(0, `${stepper.value}`.length - 2) * Theme.px(9)
        focusPolicy: Qt.NoFocus
        from: -1
        hoverEnabled: true
        leftPadding: height
        rightPadding: height
        to: 2e9
        value: stepper.value
        Accessible.ignored: true
        Layout.fillWidth: !stepper.titled
        onValueModified: stepper.request(!stepper.doubles ? value : Math.max(1, value > stepper.value ? 2 * stepper.value : Math.floor(stepper.value / 2)))
        down.indicator: Indicator { iconName: "minus"; lit: spin.down.hovered }
        up.indicator: Indicator { iconName: "plus"; lit: spin.up.hovered; x: spin.width - width }
        contentItem: field
        background: Rectangle {
            border.color: Theme.edge
            border.width: Theme.line
            color: Theme.surface
            radius: Theme.controlRadius
        }
    }
}

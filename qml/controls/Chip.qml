import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme

// One chip of a strip: a radio button, or the plain button that opens more choices.
T.AbstractButton {
    id: chip

    // The strip decides this. A click only asks, so the chip never disagrees with the value it shows.
    property bool selected: false
    property bool opensMore: false

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    focusPolicy: Qt.ClickFocus
    horizontalPadding: Theme.gapSmall
    hoverEnabled: true

    Accessible.checkable: !opensMore
    Accessible.checked: selected
    Accessible.focusable: true
    Accessible.name: text
    Accessible.role: opensMore ? Accessible.Button : Accessible.RadioButton
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()

    background: Rectangle {
        readonly property color rest: chip.selected ? Theme.action : chip.opensMore ? Theme.surface : Theme.sunken

        border.color: Theme.hairline
        border.width: !chip.selected && (chip.opensMore || Theme.projector) ? Theme.line : 0
        color: Theme.mix(rest, label.color, chip.down ? 0.16 : chip.hovered ? 0.07 : 0)
        radius: Theme.controlRadius

        Behavior on color {
            ColorAnimation {
                duration: Motion.press
            }
        }
    }

    contentItem: Label {
        id: label

        color: chip.selected ? Theme.actionText : chip.opensMore ? Theme.muted : Theme.text
        elide: Text.ElideMiddle
        font.weight: chip.opensMore ? Font.Normal : Font.Medium
        horizontalAlignment: Text.AlignHCenter
        text: chip.text
    }

    FocusRing {}
}

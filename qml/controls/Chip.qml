import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme
import Shardwise.ViewModels

// A radio button of a ChipStrip.
T.RadioButton {
    id: chip

    // Set by the strip. A click only requests the change, so a rejected choice never looks selected.
    property bool selected: false
    property bool dimmed: false
    readonly property color ink: selected ? Theme.actionText : dimmed ? Theme.muted : Theme.text

    autoExclusive: false
    checked: selected
    horizontalPadding: Theme.gapTiny
    hoverEnabled: true

    Accessible.name: Speech.of(text)
    Accessible.role: Accessible.RadioButton
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()
    onToggled: checked = Qt.binding(() => selected)

    background: Rectangle {
        border.color: Theme.hairline
        border.width: Theme.outlined && !chip.selected ? Theme.line : 0
        color: Theme.mix(chip.selected ? Theme.action : Theme.sunken, chip.ink, chip.down ? 0.16 : chip.hovered ? 0.07 : 0)
        radius: Theme.controlRadius

        Fade on color {}
    }

    contentItem: Label {
        color: chip.ink
        elide: Text.ElideMiddle
        font.weight: chip.dimmed ? Font.Normal : Font.Medium
        horizontalAlignment: Text.AlignHCenter
        text: chip.text
    }

    FocusRing {}
}

import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One option of a multiple-choice question. A click only requests it: the owner sets `selected`.
T.RadioButton {
    id: option

    property bool selected: false

    function writeTo(reader: TextReader, level: int) {
        reader.paragraph(qsTr("%1: %2").arg(selected ? qsTr("Chosen") : qsTr("Choice")).arg(text))
    }

    implicitHeight: Math.max(Theme.px(36), implicitContentHeight + topPadding + bottomPadding)
    autoExclusive: false
    checked: selected
    hoverEnabled: true
    leftPadding: Theme.px(16) + 2 * Theme.gap
    padding: Theme.gapSmall

    Accessible.name: Speech.of(text)
    Accessible.role: Accessible.RadioButton
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()
    onToggled: checked = Qt.binding(() => selected)

    background: Rectangle {
        border.color: option.selected ? Theme.text : Theme.hairline
        border.width: Theme.line
        color: option.selected || option.hovered ? Theme.sunken : Theme.surface
        radius: Theme.nodeRadius
    }

    contentItem: Label {
        font.weight: Font.Medium
        size: Theme.proseSize
        text: option.text
        wrapMode: Text.Wrap
    }

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        border.color: option.selected ? Theme.text : Theme.edge
        border.width: option.selected ? width / 3.2 : Theme.boldLine
        color: Theme.surface
        height: width
        radius: width / 2
        width: Theme.px(16)
        x: Theme.gap
    }

    FocusRing {
        around: Theme.nodeRadius
    }
}

import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme
import Shardwise.ViewModels

T.Button {
    id: button

    property bool primary: false
    property bool quiet: false
    property bool code: false
    // If set, the icon replaces the text, which becomes the accessible name and the tooltip.
    property string iconName
    property string keyHint
    // Its line in the text view, for a button that shows a value as well as changing it.
    property string written
    // While this is set the button is disabled, yet it still takes the focus so that it can say why.
    property string whyDisabled
    readonly property bool available: whyDisabled === ""
    readonly property bool filled: primary && available
    readonly property color ink: !available || flat || quiet ? Theme.muted : primary ? Theme.actionText : Theme.text
    readonly property real wholeWidth: iconName !== "" ? Theme.px(16) : Math.ceil(label.implicitWidth) + hint.room

    signal triggered
    signal refused

    function writeTo(reader: TextReader, level: int) {
        reader.paragraph(written)
    }

    implicitHeight: Theme.px(flat ? 28 : 32)
    implicitWidth: Math.max(implicitHeight, wholeWidth + leftPadding + rightPadding)
    focusPolicy: Qt.StrongFocus
    horizontalPadding: iconName !== "" ? 0 : Theme.gap
    hoverEnabled: true

    Accessible.description: available ? "" : Speech.of(qsTr("Unavailable. %1").arg(whyDisabled))
    Accessible.name: Speech.of(text)
    Accessible.role: Accessible.Button
    Accessible.onPressAction: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()
    onClicked: available ? triggered() : refused()
    onRefused: Speech.mention(whyDisabled)

    background: Rectangle {
        readonly property color rest: button.filled ? Theme.action : button.available ? Theme.surface : Theme.sunken

        border.color: button.available && !button.quiet ? Theme.edge : Theme.hairline
        border.width: button.filled || button.flat ? 0 : Theme.line
        color: Theme.mix(rest, button.ink, !button.available ? 0 : button.down ? 0.16 : button.hovered ? 0.07 : 0)
        radius: Theme.controlRadius
        visible: !button.flat || button.hovered || button.down

        Fade on color {}
    }

    Loader {
        active: button.iconName !== ""
        anchors.centerIn: parent
        sourceComponent: Icon {
            color: button.available ? button.ink : Theme.edge
            name: button.iconName
        }
    }

    Label {
        id: label

        color: button.ink
        elide: Text.ElideRight
        font.family: button.code ? Theme.fixedFamily : Theme.family
        font.weight: button.quiet ? Font.Normal : Font.Medium
        height: button.height
        horizontalAlignment: Text.AlignHCenter
        text: button.iconName === "" ? button.text : ""
        width: button.availableWidth - (hint.visible ? hint.room : 0)
        x: button.leftPadding
    }

    // The shortcut hint is hidden when there is no room for both it and the text.
    Loader {
        id: hint

        readonly property real room: active ? Theme.gapSmall + Math.ceil(implicitWidth) : 0

        active: button.keyHint !== ""
        anchors.verticalCenter: parent.verticalCenter
        visible: active && button.availableWidth >= button.wholeWidth
        x: Math.round((button.width + button.wholeWidth) / 2 - width)
        sourceComponent: KeyHint {
            inverted: button.filled
            text: button.keyHint
        }
    }

    Loader {
        active: button.iconName !== "" && button.text !== "" && (button.hovered || button.visualFocus)
        anchors.fill: parent
        sourceComponent: Tip { text: button.text }
    }

    FocusRing {}
}

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Theme

T.Button {
    id: button

    property bool primary: false
    property bool quiet: false
    // Shown in place of the text, which is then only spoken.
    property string iconName
    property string keyHint
    // While this is set the button is disabled, yet it still takes the focus so that it can say why.
    property string whyDisabled
    readonly property bool available: whyDisabled === ""
    readonly property bool filled: primary && available
    readonly property color ink: !available || flat || quiet ? Theme.muted : primary ? Theme.actionText : Theme.text
    readonly property real wholeWidth: iconName !== "" ? Theme.px(16) : Math.ceil(label.implicitWidth) + (keyHint !== "" ? content.spacing + Math.ceil(hint.implicitWidth) : 0)

    signal triggered
    signal refused

    implicitHeight: Theme.px(flat ? 28 : 32)
    implicitWidth: Math.max(implicitHeight, wholeWidth + leftPadding + rightPadding)
    focusPolicy: Qt.StrongFocus
    horizontalPadding: iconName !== "" ? 0 : Theme.gap
    hoverEnabled: true

    Accessible.description: available ? "" : qsTr("Unavailable. %1").arg(whyDisabled)
    Accessible.name: text
    Accessible.role: Accessible.Button
    Accessible.onPressAction: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()
    onClicked: available ? triggered() : refused()

    background: Rectangle {
        readonly property color rest: button.filled ? Theme.action : button.available ? Theme.surface : Theme.sunken

        border.color: button.available && !button.quiet ? Theme.edge : Theme.hairline
        border.width: button.filled || button.flat ? 0 : Theme.line
        color: Theme.mix(rest, button.ink, !button.available ? 0 : button.down ? 0.16 : button.hovered ? 0.07 : 0)
        radius: Theme.controlRadius
        visible: !button.flat || button.hovered || button.down

        Fade on color {}
    }

    RowLayout {
        id: content

        anchors.centerIn: parent
        spacing: Theme.gapSmall
        width: Math.min(implicitWidth, button.availableWidth)

        Icon {
            color: button.available ? button.ink : Theme.edge
            name: button.iconName
            visible: name !== ""
        }

        Label {
            id: label

            color: button.ink
            elide: Text.ElideRight
            font.weight: button.quiet ? Font.Normal : Font.Medium
            text: button.text
            visible: button.iconName === ""
            Layout.fillWidth: true
        }

        // It gives way to the text.
        KeyHint {
            id: hint

            inverted: button.filled
            text: button.keyHint
            visible: text !== "" && button.availableWidth >= button.wholeWidth
        }
    }

    FocusRing {}
}

import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme
import Shardwise.ViewModels

// A check box that does not change its own state: the owner sets `on`.
T.CheckBox {
    id: toggle

    property bool on: false

    function writeTo(reader: TextReader, level: int) {
        reader.paragraph(qsTr("%1: %2.").arg(text).arg(on ? qsTr("On") : qsTr("Off")))
    }

    implicitHeight: Theme.px(24)
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    checked: on
    focusPolicy: Qt.StrongFocus
    leftPadding: Theme.px(16) + Theme.gapSmall
    rightPadding: Theme.gapTiny

    Accessible.name: Speech.of(text)
    Accessible.role: Accessible.CheckBox
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()
    onToggled: checked = Qt.binding(() => on)

    contentItem: Label {
        text: toggle.text
    }

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        border.color: Theme.edge
        border.width: toggle.on ? 0 : Theme.line
        color: toggle.on ? Theme.action : Theme.surface
        height: width
        radius: Theme.barRadius
        width: Theme.px(16)

        Icon {
            anchors.centerIn: parent
            implicitWidth: Theme.px(12)
            color: Theme.actionText
            name: "check"
            visible: toggle.on
            weight: 2.4
        }
    }

    FocusRing {}
}

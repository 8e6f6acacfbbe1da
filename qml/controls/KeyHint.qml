import QtQuick
import Shardwise.Theme

Rectangle {
    id: hint

    property alias text: label.text
    property bool inverted: false

    implicitHeight: label.implicitHeight + Theme.gapTiny
    implicitWidth: Math.max(implicitHeight, label.implicitWidth + Theme.px(10))
    color: inverted ? Theme.mix(Theme.action, Theme.actionText, 0.18) : Theme.sunken
    radius: 4

    Label {
        id: label

        anchors.centerIn: parent
        color: hint.inverted ? Theme.actionText : Theme.muted
        font.weight: Font.Medium
        size: Theme.tinySize
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme

Rectangle {
    id: badge

    property int number
    property bool active

    implicitHeight: Theme.px(20)
    implicitWidth: Math.max(implicitHeight, digits.implicitWidth + Theme.px(5))
    color: active ? Theme.action : Theme.sunken
    radius: height / 2

    Label {
        id: digits

        anchors.centerIn: parent
        color: badge.active ? Theme.actionText : Theme.muted
        size: Theme.tinySize
        strong: true
        text: badge.number
    }
}

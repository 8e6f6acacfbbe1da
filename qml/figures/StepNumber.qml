import QtQuick
import Shardwise.Controls
import Shardwise.Theme

Rectangle {
    id: badge

    property int number
    property bool active

    implicitHeight: implicitWidth
    implicitWidth: Theme.px(20)
    color: active ? Theme.action : Theme.sunken
    radius: width / 2

    Label {
        anchors.centerIn: parent
        color: badge.active ? Theme.actionText : Theme.muted
        size: Theme.tinySize
        strong: true
        text: badge.number
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A token's letter in a circle.
Rectangle {
    id: chip

    property alias letter: label.text
    property alias ink: label.color
    property point at

    color: Theme.sunken
    height: width
    radius: width / 2
    width: Theme.px(22)
    x: at.x - width / 2
    y: at.y - height / 2

    Label {
        id: label

        anchors.centerIn: parent
        size: Theme.tinySize
        strong: true
        visible: chip.width >= implicitHeight - 2
    }
}

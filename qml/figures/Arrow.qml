import QtQuick
import Shardwise.Theme

// Points right: activations moving to the next stage. Rectangles, because a figure holds many and each Shape costs a layer.
Item {
    id: arrow

    property color color: Theme.pp

    component Barb: Rectangle {
        antialiasing: true
        height: Theme.boldLine
        radius: height / 2
        transformOrigin: Item.Right
        width: Theme.space(7)
    }

    implicitHeight: Theme.boldLine
    implicitWidth: Theme.px(16)

    Rectangle {
        color: arrow.color
        height: Theme.boldLine
        width: parent.width - height
    }

    Barb {
        anchors.right: parent.right
        color: arrow.color
        rotation: 42
        y: height / 4
    }

    Barb {
        anchors.right: parent.right
        color: arrow.color
        rotation: -42
        y: -height / 4
    }
}

import QtQuick
import Shardwise.Theme

// A right arrow for activations sent to the next stage. It uses Rectangles, as each Shape costs a layer.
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

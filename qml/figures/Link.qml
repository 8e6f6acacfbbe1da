import QtQuick
import Shardwise.Theme

// An upright line with a dot on either end: GPUs that average their gradients.
Item {
    id: link

    property color color: Theme.dp

    implicitWidth: 3 * Theme.boldLine

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        color: link.color
        height: parent.height
        width: Theme.boldLine
    }

    Dot {
        color: link.color
        y: -height / 2
    }

    Dot {
        color: link.color
        y: parent.height - height / 2
    }
}

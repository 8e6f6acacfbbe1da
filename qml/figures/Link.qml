import QtQuick
import Shardwise.Theme

// A vertical line with a dot at each end, which joins GPUs that average their gradients.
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

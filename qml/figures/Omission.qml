import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// Stands in for the parts of a figure that are not drawn.
Item {
    id: omission

    property alias radius: outline.radius

    DashedBox {
        id: outline

        anchors.fill: parent
        radius: Theme.nodeRadius
    }

    Row {
        id: dots

        readonly property int size: Math.max(2, Math.min(Theme.px(4), omission.width / 6))

        anchors.centerIn: parent
        spacing: size * 0.8

        Repeater {
            model: 3

            Dot {
                color: Theme.muted
                width: dots.size
            }
        }
    }
}

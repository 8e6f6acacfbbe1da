import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A small tag on the edge of a node.
Rectangle {
    property alias text: label.text
    property color accent

    border.color: accent
    border.width: Theme.line
    color: Theme.mix(Theme.surface, accent, 0.2)
    height: label.height + 2
    radius: height / 2
    width: label.width + Theme.px(10)

    Label {
        id: label

        anchors.centerIn: parent
        font.weight: Font.Medium
        size: Theme.tinySize
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A stacked bar of what is needed, with a labelled line at the capacity.
Item {
    id: capacity

    property alias segments: bar.segments
    property alias barHeight: bar.height
    property real limitShare
    property alias limit: label.text

    implicitHeight: bar.y + bar.height + Theme.gapTiny + label.implicitHeight

    StackedBar {
        id: bar

        height: Theme.px(8)
        track: Theme.sunken
        width: parent.width
        y: Theme.gapTiny
    }

    Rectangle {
        id: mark

        color: Theme.surface
        height: parent.height
        width: Theme.boldLine + 2
        x: Math.round(capacity.limitShare * (parent.width - width))

        Rectangle {
            color: Theme.text
            height: parent.height
            radius: 1
            width: Theme.boldLine
            x: 1
        }
    }

    Note {
        id: label

        readonly property real after: mark.x + mark.width + Theme.gapTiny

        anchors.bottom: parent.bottom
        size: Theme.tinySize
        x: after + width <= parent.width ? after : Math.max(0, mark.x - Theme.gapTiny - width)
    }
}

import QtQuick
import Shardwise.Theme

// A marker for data in transit, centred on `at`.
Rectangle {
    property point at

    border.color: Theme.surface
    border.width: Theme.line
    height: Theme.px(12)
    objectName: "packet"
    radius: Theme.barRadius
    width: height
    x: at.x - width / 2
    y: at.y - height / 2
}

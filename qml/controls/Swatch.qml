import QtQuick
import Shardwise.Theme

Rectangle {
    implicitHeight: implicitWidth
    implicitWidth: Theme.px(10)
    border.color: Theme.edge
    border.width: Theme.highContrast ? 1 : 0
    radius: Theme.barRadius
}

import QtQuick
import Shardwise.Theme

Rectangle {
    implicitHeight: implicitWidth
    implicitWidth: Theme.px(10)
    radius: Theme.barRadius
}

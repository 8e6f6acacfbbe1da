import QtQuick
import QtQuick.Layouts
import Shardwise.Theme

Rectangle {
    implicitHeight: Theme.line
    color: Theme.hairline
    Layout.fillWidth: true
}

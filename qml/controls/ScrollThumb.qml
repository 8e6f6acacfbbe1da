import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme

T.ScrollBar {
    implicitHeight: 12
    implicitWidth: 12
    minimumSize: 0.1
    padding: 3

    // Hidden from screen readers, because keyboard users scroll by moving the focus.
    Accessible.ignored: true

    contentItem: Rectangle {
        color: Theme.edge
        radius: 3
    }
}

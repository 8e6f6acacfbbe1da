import QtQuick
import Shardwise.Theme

// An error in its parent's lower right corner, which stays until it is dismissed.
Notice {
    id: notice

    signal dismissed

    accent: Theme.no
    anchors.bottom: parent.bottom
    anchors.margins: Theme.padding
    anchors.right: parent.right
    border.color: accent
    border.width: Theme.line
    width: Math.min(Theme.px(560), parent.width - 2 * Theme.padding)

    Loader {
        active: notice.text !== ""
        sourceComponent: Button {
            iconName: "cross"
            text: qsTr("Dismiss the message")
            onTriggered: notice.dismissed()
        }
    }
}

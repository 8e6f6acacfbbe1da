import QtQuick
import Shardwise.Theme

// Why a setting was not taken. It stands under the controls, and has no height while there is none.
Notice {
    id: notice

    signal dismissed

    accent: Theme.no
    height: visible ? implicitHeight : 0
    objectName: "problem"

    Button {
        implicitHeight: Theme.px(24)
        flat: true
        iconName: "cross"
        text: qsTr("Dismiss the message")
        onTriggered: notice.dismissed()
    }
}

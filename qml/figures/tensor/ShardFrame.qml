import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// The frame around one GPU's shard. Its label is on top, or at the left for a shard of rows.
Rectangle {
    id: frame

    property int gpu
    property bool active: false
    // Whether the label is just the number.
    property bool brief: false
    // The area available to the label. If it is empty, there is no label.
    property rect labelRoom

    signal picked

    border.color: Theme.tp
    border.width: active ? Theme.boldLine + 1 : Theme.line
    color: active ? Theme.tint(Theme.tp) : Theme.surface
    objectName: "shardFrame"
    radius: Math.min(Theme.nodeRadius, width / 5, height / 5)

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.space(3)
        color: Theme.tp
        opacity: frame.active ? 0.3 : 0
        radius: frame.radius + Theme.space(3)
        z: -1

        Glide on opacity {}
    }

    Label {
        readonly property real room: frame.labelRoom.width

        height: frame.labelRoom.height
        horizontalAlignment: Text.AlignHCenter
        size: room > Theme.noteSize * 4.2 ? Theme.noteSize : Theme.tinySize
        strong: true
        text: frame.brief ? frame.gpu : qsTr("GPU %1").arg(frame.gpu)
        visible: room > 0 && (room > 1.1 * size || frame.labelRoom.x > 0 || frame.gpu % 2 === 0)
        width: room
        x: frame.labelRoom.x

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            onClicked: frame.picked()
        }
    }
}

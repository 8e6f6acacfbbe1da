import QtQuick
import Shardwise.Theme

// How much of a long job is done.
Rectangle {
    id: track

    property real share

    implicitHeight: Theme.px(6)
    color: Theme.hairline
    radius: height / 2

    Accessible.name: qsTr("%1% done").arg(Math.round(100 * share))
    Accessible.role: Accessible.ProgressBar

    Rectangle {
        color: Theme.action
        height: track.height
        radius: track.radius
        width: track.share * track.width
    }
}

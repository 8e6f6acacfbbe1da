import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// The GPUs of one replica's stage as tiles, which show their ranks when there is room.
Rectangle {
    id: group

    // `tiles` and `rankPattern` come from a Tiling.
    property var tiles: []
    property string rankPattern
    property int firstRank
    readonly property color accent: tiles.length > 1 ? Theme.tp : Theme.compute

    border.color: accent
    border.width: Theme.line
    color: Theme.tint(accent)
    radius: Theme.nodeRadius

    Repeater {
        model: group.tiles.length

        Rectangle {
            id: tile

            required property int index
            readonly property var place: group.tiles[index] ?? { member: -1, x: 0, y: 0, width: 0, height: 0 }
            readonly property bool gap: place.member < 0

            color: gap ? "transparent" : Theme.ground(group.accent)
            height: place.height
            radius: Math.min(Theme.controlRadius - 1, height / 4)
            width: place.width
            x: place.x
            y: place.y

            Label {
                anchors.centerIn: parent
                color: tile.gap ? Theme.muted : Theme.actionText
                font.weight: Font.Medium
                size: Theme.tinySize
                text: tile.gap ? "…" : group.rankPattern && group.rankPattern.arg(group.firstRank + tile.place.member)
            }
        }
    }
}

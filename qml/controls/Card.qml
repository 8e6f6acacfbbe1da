import QtQuick
import Shardwise.Theme

Rectangle {
    border.color: Theme.hairline
    border.width: Theme.line
    color: Theme.surface
    radius: Theme.cardRadius
}

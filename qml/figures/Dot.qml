import QtQuick
import Shardwise.Theme

Rectangle {
    color: Theme.dp
    height: width
    radius: width / 2
    width: 3 * Theme.boldLine
}

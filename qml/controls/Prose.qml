import QtQuick
import Shardwise.Theme

Label {
    color: Theme.muted
    lineHeight: 1.18
    size: Theme.proseSize
    wrapMode: Text.Wrap
}

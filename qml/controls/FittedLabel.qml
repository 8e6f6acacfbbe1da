import QtQuick
import Shardwise.Theme

// A label that is as wide as its text, and wraps if that is wider than `room`.
Label {
    id: label

    property real room

    width: Math.min(Math.ceil(natural.advanceWidth) + Theme.gapSmall, room)
    wrapMode: Text.Wrap

    TextMetrics {
        id: natural

        font: label.font
        text: label.text
    }
}

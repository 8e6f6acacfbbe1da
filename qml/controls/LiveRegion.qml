import QtQuick
import Shardwise.ViewModels

// Carries the announcer's words to the screen reader.
// It may read the words a second or two later, so several notifications take turns.
Item {
    id: region

    required property Announcer announcer
    property int turn: 0

    Repeater {
        id: notifications

        model: 8

        Notification {}
    }

    Connections {
        function onSpoken(text: string) {
            region.turn = (region.turn + 1) % notifications.count
            const next = notifications.itemAt(region.turn) as Notification
            next.visible = false
            next.words = text
            next.visible = true
        }

        target: region.announcer
    }
}

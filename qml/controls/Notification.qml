import QtQuick
import Shardwise.Controls

// A message that the screen reader speaks when this item becomes visible.
Item {
    id: notification

    property string words

    height: 1
    visible: false
    width: 1

    Accessible.role: Accessible.Notification

    // Orca takes braille only from a label inside, and drops one that repeats the notification's own name.
    Item {
        anchors.fill: parent

        Accessible.name: notification.words
        Accessible.role: Accessible.StaticText
    }

    // Hide it again, or Orca's flat review would read it as part of the screen.
    Delay {
        interval: 1000
        wanted: notification.visible

        onTimeout: {
            notification.visible = false
            // Destroy it late, so that a screen reader that lags can still read the text.
            notification.destroy(20000)
        }
    }
}

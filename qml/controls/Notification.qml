import QtQuick
import Shardwise.Controls

// Words that the screen reader speaks when this is shown.
Item {
    id: notification

    property string words

    height: 1
    visible: false
    width: 1

    Accessible.name: words
    Accessible.role: Accessible.Notification

    // Braille comes from a child.
    Item {
        anchors.fill: parent

        Accessible.name: notification.words
        Accessible.role: Accessible.StaticText
    }

    // Flat review would read it as part of the screen.
    Delay {
        interval: 1000
        wanted: notification.visible

        onTimeout: {
            notification.visible = false
            // A screen reader that has fallen behind still has to find the words.
            notification.destroy(20000)
        }
    }
}

import QtQuick
import Shardwise.ViewModels

// Carries the announcer's words to the screen reader, which speaks a notification when it is shown.
Item {
    id: region

    required property Announcer announcer
    property string words

    height: 1
    visible: false
    width: 1

    Accessible.name: words
    Accessible.role: Accessible.Notification

    // Braille comes from a child.
    Item {
        anchors.fill: parent

        Accessible.name: region.words
        Accessible.role: Accessible.StaticText
    }

    Connections {
        function onSpoken(text: string) {
            region.visible = false
            region.words = text
            region.visible = true
        }

        target: region.announcer
    }
}

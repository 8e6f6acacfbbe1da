import QtQuick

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
}

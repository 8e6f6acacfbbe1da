import QtQuick
import Shardwise.Theme

// Covers its parent with an invitation while files are dragged over it.
DropArea {
    id: drop

    property alias invitation: label.text
    // Only files that end so. Empty for any.
    property string suffix

    anchors.fill: parent

    onEntered: event => event.accepted = event.hasUrls && `${event.urls[0]}`.toLowerCase().endsWith(suffix)

    Card {
        anchors.fill: parent
        anchors.margins: Theme.gutter
        border.color: Theme.action
        border.width: Theme.boldLine
        visible: drop.containsDrag

        Label {
            id: label

            anchors.centerIn: parent
            size: Theme.figureSize
            strong: true
        }
    }
}

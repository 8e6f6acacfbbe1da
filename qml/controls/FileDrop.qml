import QtQuick
import Shardwise.Theme

// Covers its parent with an invitation while files are dragged over it.
DropArea {
    id: drop

    property alias invitation: label.text

    anchors.fill: parent

    onEntered: event => event.accepted = event.hasUrls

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

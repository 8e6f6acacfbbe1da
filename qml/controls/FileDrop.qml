import QtQuick
import Shardwise.Theme

// Covers its parent with an invitation while files are dragged over it.
DropArea {
    id: drop

    property string invitation
    // Only files that end so. Empty for any.
    property string suffix

    anchors.fill: parent

    onEntered: event => event.accepted = event.hasUrls && `${event.urls[0]}`.toLowerCase().endsWith(suffix)

    Loader {
        active: drop.containsDrag
        anchors.fill: parent
        anchors.margins: Theme.gutter
        sourceComponent: Card {
            border.color: Theme.action
            border.width: Theme.boldLine

            Label {
                anchors.centerIn: parent
                size: Theme.figureSize
                strong: true
                text: drop.invitation
            }
        }
    }
}

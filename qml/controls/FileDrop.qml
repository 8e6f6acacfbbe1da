import QtQuick
import Shardwise.Theme

// A drop area that covers its parent with a prompt while files are dragged over it.
DropArea {
    id: drop

    property string invitation
    // A drag is accepted only if its first file has this suffix. Empty accepts any file.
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

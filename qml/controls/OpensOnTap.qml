import QtQuick

// Makes its parent clickable like a link. Keyboard access has to be provided separately.
Item {
    id: link

    signal opened

    anchors.fill: parent

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    TapHandler {
        onTapped: link.opened()
    }
}

import QtQuick

// Makes its parent a link for the mouse. The keyboard needs a way of its own.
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

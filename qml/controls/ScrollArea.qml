import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme

// Scrolls vertically when it has to, and keeps the focused item in view.
Flickable {
    id: area

    readonly property Item focusItem: Window.activeFocusItem
    readonly property bool scrolls: contentHeight > height + 1

    function holds(item: Item): bool {
        while (item && item !== contentItem)
            item = item.parent
        return item === contentItem
    }

    // Of an item too tall to show whole, the top wins.
    function reveal(item: Item) {
        if (!holds(item))
            return
        const top = item.mapToItem(contentItem, 0, 0).y - Theme.gutter
        const bottom = top + item.height + 2 * Theme.gutter
        contentY = Math.max(0, Math.min(top, Math.max(contentY, bottom - height), contentHeight - height))
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: scrolls
    contentWidth: width
    flickableDirection: Flickable.VerticalFlick
    interactive: scrolls
    pixelAligned: true

    onFocusItemChanged: reveal(focusItem)

    T.ScrollBar.vertical: T.ScrollBar {
        implicitWidth: 12
        minimumSize: 0.1
        padding: 3
        visible: area.scrolls

        // The keyboard scrolls by moving the focus.
        Accessible.ignored: true

        contentItem: Rectangle {
            color: Theme.edge
            radius: width / 2
        }
    }
}

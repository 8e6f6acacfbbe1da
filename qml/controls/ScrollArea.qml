import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme

// Scrolls when it has to, and keeps the focused item in view.
Flickable {
    id: area

    readonly property Item focusItem: Window.activeFocusItem
    readonly property bool scrolls: contentHeight > height + 1
    readonly property bool scrollsAcross: contentWidth > width + 1

    function holds(item: Item): bool {
        while (item && item !== contentItem)
            item = item.parent
        return item === contentItem
    }

    // Scrolls an item into view. If it is too large to fit, its top left corner is shown.
    function reveal(item: Item) {
        if (!holds(item))
            return
        const box = item.mapToItem(contentItem, -Theme.gutter, -Theme.gutter, item.width + 2 * Theme.gutter, item.height + 2 * Theme.gutter)
        contentX = Math.max(0, Math.min(box.left, Math.max(contentX, box.right - width), contentWidth - width))
        contentY = Math.max(0, Math.min(box.top, Math.max(contentY, box.bottom - height), contentHeight - height))
    }

    // Scrolls down by a few lines, or with -1 up. Returns whether it moved.
    function scrollBy(direction: int): bool {
        const before = contentY
        contentY = Math.max(0, Math.min(contentY + direction * Theme.px(56), contentHeight - height))
        return contentY !== before
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: interactive
    contentWidth: width
    flickableDirection: Flickable.AutoFlickIfNeeded
    interactive: scrolls || scrollsAcross
    pixelAligned: true

    // These get here only if the focused control has no use for them.
    Keys.onDownPressed: event => event.accepted = scrollBy(1)
    Keys.onUpPressed: event => event.accepted = scrollBy(-1)
    onFocusItemChanged: reveal(focusItem)

    T.ScrollBar.horizontal: ScrollThumb { visible: area.scrollsAcross }
    T.ScrollBar.vertical: ScrollThumb { visible: area.scrolls }
}

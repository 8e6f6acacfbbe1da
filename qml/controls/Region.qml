import QtQuick

// A named part of the window that F6 stops at.
Item {
    id: region

    property string name

    // Asks the region to focus its main control, which need not be the first one.
    signal takeFocus
    // Asks the region to focus what it talks about.
    signal yieldFocus

    function holds(item: Item): bool {
        while (item && item !== region)
            item = item.parent
        return item === region
    }

    function enter() {
        nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    }

    Accessible.name: name
    Accessible.role: Accessible.Grouping
}

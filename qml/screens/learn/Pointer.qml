import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// An overlay on the screens that outlines the part that a lesson step points at.
Item {
    id: pointer

    // The objectName of the part, or empty.
    property string point
    property PlayScreen screen
    property Item target: null
    property rect box
    readonly property bool screenRunning: screen?.running ?? false

    function search(item: Item, name: string): Item {
        for (const child of Array.from(item.children)) {
            const found = !child.visible ? null : child.objectName === name ? child : search(child, name)
            if (found)
                return found
        }
        return null
    }

    function findTarget() {
        target = point && screen ? search(screen, point) : null
    }

    // Finds the target now, and again after the screen has been laid out, to scroll to it.
    function aim() {
        findTarget()
        settle.restart()
    }

    function focusTarget() {
        const item = target?.activeFocusOnTab ? target : target?.nextItemInFocusChain()
        item?.forceActiveFocus(Qt.TabFocusReason)
    }

    function track() {
        box = target?.visible ? target.mapToItem(pointer, 0, 0, target.width, target.height) : Qt.rect(0, 0, 0, 0)
    }

    clip: true

    onPointChanged: aim()
    onScreenChanged: aim()
    // Some targets exist only once the screen has a result.
    onScreenRunningChanged: {
        if (!screenRunning && !target)
            aim()
    }

    Delay {
        id: settle

        interval: 60

        onTimeout: {
            pointer.findTarget()
            for (let item = pointer.target; item; item = item.parent)
                (item as ScrollArea)?.reveal(pointer.target)
            pointer.track()
        }
    }

    // The target can move for many reasons, but each causes a new frame, so track it on every frame.
    Connections {
        function onAfterAnimating() {
            pointer.track()
        }

        enabled: pointer.target !== null
        target: pointer.Window.window
    }

    DashedBox {
        readonly property int clearance: Theme.space(6)

        color: Theme.text
        height: pointer.box.height + 2 * clearance
        objectName: "pointer"
        radius: Theme.cardRadius
        visible: pointer.box.width > 0
        weight: Theme.boldLine
        width: pointer.box.width + 2 * clearance
        x: pointer.box.x - clearance
        y: pointer.box.y - clearance
    }
}

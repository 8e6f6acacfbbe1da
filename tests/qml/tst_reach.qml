import QtQuick
import QtQuick.Templates as T
import Shardwise.Testing
import Shardwise.ViewModels

TourTestCase {
    // Tabs until the focus is back where it began.
    function tabStops(what) {
        const stops = []
        do {
            keyClick(Qt.Key_Tab)
            const item = window.activeFocusItem
            verify(stops.length < 80, `${what} never gives the focus back`)
            verify(focusName() !== "" && item.Accessible.role !== Accessible.NoRole, `${what}: ${item} has no name or role`)
            verify(showsFocus(item), `${what}: "${focusName()}" does not show its focus`)
            stops.push(item)
        } while (stops.length === 1 || stops[stops.length - 1] !== stops[0])
        return stops
    }

    // Its own ring, or that of a box around it.
    function showsFocus(item) {
        return item !== null && (Array.from(item.children).some(child => child.objectName === "focusRing" && child.visible) || showsFocus(item.parent))
    }

    // Chips, rows and tabs are reached by the arrows, from a neighbour that is a stop.
    function checkReach(what, root) {
        const stops = tabStops(what)
        const isControl = item => item instanceof T.AbstractButton || item instanceof TextInput || item instanceof TextEdit || item.activeFocusOnTab
        const leadsOn = stop => stop instanceof T.RadioButton || stop instanceof T.ItemDelegate || stop instanceof T.TabButton
        const reached = item => stops.some(stop => stop === item || (leadsOn(stop) && stop.parent === item.parent) || stop.parent?.parent === item)
        const missed = descendants(root).filter(item => isControl(item) && item.enabled && !item.Accessible.ignored && !reached(item))
        compare(missed.map(item => `${what}: ${item.Accessible.name}`), [])
    }

    function test_everythingIsReachedByKeyboardAndNothingTraps() {
        openWindow()
        tourScreens(name => checkReach(name, window.contentItem))
        tourSheets((name, sheet) => checkReach(name, sheet.contentItem.parent))
    }

    // A second picture would differ if anything were on its way.
    function test_withReducedMotionNothingAnimates() {
        openWindow()
        window.preferences.motion = Preferences.Reduced
        const checkStill = what => {
            // A path is redrawn a moment after the frame that changed it.
            settle()
            settle()
            const before = grabImage(rootItem())
            wait(150)
            verify(grabImage(rootItem()).equals(before), `${what} moves`)
        }
        holder.stopCursorBlinking()
        tourScreens(checkStill)
        window.showScreen("tensor")
        settle()
        wait(500)
        for (let step = 0; step < 4; ++step) {
            window.current.evaluate()
            checkStill(`step ${step} of a pass`)
        }
        tourSheets(checkStill)
    }

    name: "reach"
}

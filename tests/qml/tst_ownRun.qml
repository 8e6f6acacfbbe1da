import QtQuick
import Shardwise.Testing

// A failed run, from opening it to copying its fix, by keyboard alone.
TourTestCase {
    function tabTo(name) {
        for (let presses = 0; presses < 60 && window.activeFocusItem.objectName !== name; ++presses)
            keyClick(Qt.Key_Tab)
        compare(window.activeFocusItem.objectName, name)
    }

    function type(text) {
        Array.from(text).forEach(letter => keyClick(letter))
        keyClick(Qt.Key_Return)
        settle()
    }

    function test_aFixIsCopiedByKeyboard() {
        openWindow(1280, 720, "en")
        window.showScreen("plan")
        settle()
        keyClick(Qt.Key_Tab, Qt.ShiftModifier)
        keyClick(Qt.Key_Tab, Qt.ShiftModifier)
        compare(window.activeFocusItem.objectName, "openRun")
        keyClick(Qt.Key_Space)
        tryVerify(() => window.activeFocusItem.text === "Choose files…")
        keyClick(Qt.Key_Space)
        tryVerify(() => window.activeFocusItem.objectName === "openRun")
        verify(window.session.announcer.caption.startsWith("It ran out of memory on the logits."))

        tabTo("gpuType")
        keyClick(Qt.Key_Tab, Qt.ShiftModifier)
        type("1")
        tabTo("gpuType")
        keyClick(Qt.Key_Space)
        tryVerify(() => window.activeFocusItem.objectName === "gpuFilter")
        type("h100-80")
        tryVerify(() => find("fix") !== null)

        keyClick(Qt.Key_F6)
        keyClick(Qt.Key_F6)
        compare(window.activeFocusItem.objectName, "fix")
        tabTo("tryFix")
        keyClick(Qt.Key_Space)
        compare(find("pageHeadline").text, "With this change it has room")
        compare(window.activeFocusItem.objectName, "tryFix")
        tabTo("copyFix")
        keyClick(Qt.Key_Space)
        compare(window.session.announcer.caption, "Copied: enable_liger_kernel: true")
    }

    function test_theFocusStaysWhilePricesAreTyped() {
        openWindow(1280, 720, "en")
        window.showScreen("plan")
        window.session.plan.training.job.choose("job", 1)
        find("compare").clicked()
        settle()
        find("offerPrice").focusInput()
        for (const price of ["9", "1"]) {
            type(price)
            keyClick(Qt.Key_Tab)
        }
        verify(window.activeFocusItem.hint.includes("H200"))
        verify(/^The cheapest is \d+ × B200/.test(find("pageHeadline").text))
    }
}

import Shardwise.Testing

// Looks for text that is cut off, leaves the window's width or lies on other text.
StrictTestCase {
    // Each part may scroll under its own bars, so each is checked apart from the others.
    function settledFaultsIn(parts) {
        let faults = "not looked at"
        // A layout may take a few frames to settle.
        for (let attempt = 0; attempt < 20 && faults !== ""; ++attempt) {
            window.update()
            waitForRendering(window.contentItem)
            faults = parts.map(part => Items.faultsIn(part, window.width)).join("")
        }
        return faults
    }

    function checkScreen(what, names = ["choiceColumn", "actions", "stage", "topBar"]) {
        const faults = settledFaultsIn(names.map(name => find(name)))
        verify(faults === "", `${what}: ${faults}`)

        // Qt 6.4 crashes if a layout is resized just after a Repeater has taken an item out of it.
        compare(Items.repeatersInLayouts(window.contentItem), 0)
    }
}

import QtQuick
import QtQuick.Layouts

// Looks for text that is cut off, leaves the window's width or lies on other text.
StrictTestCase {
    function inkOf(text) {
        const left = text.horizontalAlignment === Text.AlignHCenter ? (text.width - text.contentWidth) / 2
                   : text.horizontalAlignment === Text.AlignRight ? text.width - text.contentWidth : text.leftPadding
        const box = text.mapToItem(null, left, (text.height - text.contentHeight) / 2, text.contentWidth, text.contentHeight)
        return { left: box.left, right: box.right, top: box.top, bottom: box.bottom }
    }

    function faultsIn(item) {
        const texts = descendants(item).filter(each => each.truncated !== undefined && each.text !== "")
        const boxes = texts.map(inkOf)
        const faults = []
        boxes.forEach((box, index) => {
            if (texts[index].truncated || box.left < 0 || box.right > window.width)
                faults.push(`"${texts[index].text}" is cut off`)
            boxes.slice(0, index).forEach((other, otherIndex) => {
                const across = Math.min(box.right, other.right) - Math.max(box.left, other.left)
                const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top)
                if (across > 1 && down > 2)
                    faults.push(`"${texts[index].text}" lies on "${texts[otherIndex].text}"`)
            })
        })
        return faults.join("; ")
    }

    // Each part may scroll under its own bars, so each is checked apart from the others.
    function settledFaultsIn(parts) {
        let faults = "not looked at"
        // A layout may take a few frames to settle.
        for (let attempt = 0; attempt < 20 && faults !== ""; ++attempt) {
            window.update()
            waitForRendering(window.contentItem)
            faults = parts.map(faultsIn).join("")
        }
        return faults
    }

    function checkScreen(what, names = ["choiceColumn", "actions", "stage", "topBar"]) {
        const faults = settledFaultsIn(names.map(name => find(name)))
        verify(faults === "", `${what}: ${faults}`)

        // Qt 6.4 crashes if a layout is resized just after a Repeater has taken an item out of it.
        const risky = descendants(window.contentItem).filter(item => item instanceof Repeater && item.objectName !== "constant")
        compare(risky.map(item => item.parent).filter(each => each instanceof ColumnLayout || each instanceof RowLayout || each instanceof GridLayout), [])
    }
}

.pragma library

// Stands for the items that are left out.
var gap = -1

// The items to draw of `count` when there is room for `room`: the first few, a gap and the last.
function shown(count, room) {
    const fits = Math.max(3, Math.floor(room))
    const items = Array.from({ length: Math.min(count, fits) }, (_, index) => index)
    if (count > fits)
        items.splice(fits - 2, 2, gap, count - 1)
    return items
}

function hiddenCount(count, items) {
    return count - items.length + 1
}

// A count with the locale's separators.
function number(count) {
    return count.toLocaleString(Qt.locale(), "f", 0)
}

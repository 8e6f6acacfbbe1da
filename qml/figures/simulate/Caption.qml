import QtQuick
import Shardwise.Controls

// A note in a figure. It shows the first of `choices` that fits its width, or nothing.
Note {
    id: caption

    property var choices: []

    // `font` is passed only so that a binding is evaluated again when the font changes.
    function fitting(all: var, room: real, font: font): string {
        // All digits count as the widest, so that captions in a row make the same choice.
        return all.find(choice => metrics.advanceWidth(choice.replace(/\d/g, "4")) <= room) ?? ""
    }

    horizontalAlignment: Text.AlignHCenter
    text: fitting(choices, width, metrics.font)

    FontMetrics {
        id: metrics

        font: caption.font
    }
}

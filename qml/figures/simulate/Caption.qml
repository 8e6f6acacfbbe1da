import QtQuick
import Shardwise.Controls

// A note in a figure, given as alternatives. It shows the first that fits its width, or none.
Note {
    id: caption

    property var choices: []

    function fitting(all: var, room: real, font: font): string {
        return all.find(choice => metrics.advanceWidth(choice) <= room) ?? ""
    }

    horizontalAlignment: Text.AlignHCenter
    text: fitting(choices, width, metrics.font)

    FontMetrics {
        id: metrics

        font: caption.font
    }
}

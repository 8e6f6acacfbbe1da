pragma Singleton

import QtQuick
import Shardwise.ViewModels

// The colours of a CellTable's tones: faint behind a number, stronger where they alone show the magnitude.
QtObject {
    readonly property var behindNumbers: fills(0.26)
    readonly property var shades: fills(0.6)
    readonly property var inks: behindNumbers.map((fill, tone) => tone === CellTable.Lit ? Theme.actionText : Theme.text)

    function fills(strength: real): var {
        const colors = []
        for (let tone = 0; tone <= CellTable.Darkest; ++tone) {
            const size = Math.abs(tone - CellTable.Zero) / CellTable.Zero
            colors.push(Theme.mix(Theme.surface, tone < CellTable.Zero ? Theme.compute : Theme.tp, 0.1 + strength * size))
        }
        colors[CellTable.Unknown] = Theme.sunken
        colors[CellTable.Lit] = strength > 0.5 ? Theme.mix(Theme.tp, Theme.text, 0.5) : Theme.ground(Theme.tp)
        colors[CellTable.Finished] = Theme.mix(Theme.surface, Theme.yes, strength + 0.06)
        colors[CellTable.Wrong] = Theme.mix(Theme.surface, Theme.no, strength + 0.06)
        return colors
    }
}

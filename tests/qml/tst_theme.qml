import QtQuick
import Shardwise.Testing
import Shardwise.Theme
import Shardwise.ViewModels

// Contrast by WCAG 2, computed from the tokens.
StrictTestCase {
    function luminance(color) {
        const linear = channel => channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4)
        return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
    }

    function check(name, ink, ground, least) {
        const [one, other] = [luminance(ink) + 0.05, luminance(ground) + 0.05]
        const ratio = Math.max(one / other, other / one)
        verify(ratio >= least, `${name} on ${ground} is ${ratio.toFixed(2)}:1`)
    }

    function test_contrast_data() {
        return [{ tag: "light", scheme: Preferences.Light, text: 4.5 },
                { tag: "dark", scheme: Preferences.Dark, text: 4.5 },
                { tag: "projector", scheme: Preferences.Projector, text: 7 },
                { tag: "high contrast", scheme: Preferences.HighContrast, text: 7 }]
    }

    function test_contrast(row) {
        Theme.scheme = row.scheme
        for (const ground of [Theme.canvas, Theme.surface, Theme.sunken]) {
            for (const name of ["text", "muted", "yes", "no", "warn"])
                check(name, Theme[name], ground, row.text)
            for (const name of ["edge", "focus", "tp", "pp", "dp", "zero", "cp", "ep", "sends", "logits", "weights", "gradients", "optimizer", "activations", "compute"])
                check(name, Theme[name], ground, 3)
        }
        for (const name of ["yes", "no", "warn", "muted"])
            check(name, Theme[name], Theme.tint(Theme[name]), row.text)
        for (const name of ["action", "tp", "compute", "weights", "gradients"])
            check(name, Theme.actionText, Theme.ground(Theme[name]), row.text)
        for (const [inks, fills] of [["pastInks", "pastFills"], ["nowInks", "nowFills"], ["comingInks", "comingFills"]]) {
            for (let look = 0; look < BarLook.Sync; ++look)
                check(`${inks} ${look}`, FigureColors[inks][look], FigureColors[fills][look], row.text)
        }
        for (let tone = Tone.Plain; tone <= Tone.Arrived; ++tone)
            check(`tone ${tone}`, FigureColors.tileInks[tone], FigureColors.tileFills[tone], row.text)
    }

    name: "theme"
}

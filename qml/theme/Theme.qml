pragma Singleton

import QtQuick
import Shardwise.ViewModels

// Every colour and size of the four themes. Controls are neutral; hue encodes data.
QtObject {
    property int scheme: Preferences.Light
    property real textScale: 1
    // True in a large window, where small text is enlarged a little to match the figures.
    property bool spacious: false
    // While a figure is exported, its resolution as a multiple of the on-screen one.
    property real sharpness: 1
    // A saved figure shows neither the focus nor what the mouse is over.
    readonly property bool exporting: sharpness > 1

    readonly property bool highContrast: scheme === Preferences.HighContrast
    readonly property bool dark: scheme === Preferences.Dark || highContrast
    readonly property bool projector: scheme === Preferences.Projector

    // Whether shapes have heavy outlines, as a faint fill would not show.
    readonly property bool outlined: projector || highContrast

    readonly property real typeScale: spacious && !projector ? textScale + (2 - textScale) / 4 : textScale
    readonly property real zoom: typeScale * (projector ? 1.6 : 1)

    readonly property color canvas: pick("#F6F6F7", "#0F1013", "#FFFFFF", "#000000")
    readonly property color surface: pick("#FFFFFF", "#17191E", "#FFFFFF", "#000000")
    readonly property color sunken: pick("#F0F1F3", "#22252C", "#F2F2F4", "#1C1C1F")
    readonly property color hairline: pick("#E0E1E5", "#2D3038", "#868992", "#A9AEBA")
    readonly property color edge: pick("#868992", "#747986", "#555964", "#E6E8EE")
    readonly property color text: pick("#16181D", "#F1F2F5", "#0A0B0E", "#FFFFFF")
    readonly property color muted: pick("#555964", "#A9AEBA", "#3C404A", "#E6E8EE")
    readonly property color action: pick("#1D2027", "#F1F2F5", "#0A0B0E", "#FFFFFF")
    readonly property color actionText: pick("#FFFFFF", "#16181D", "#FFFFFF", "#000000")
    readonly property color focus: pick("#5B34F2", "#B79CFF", "#4A1FE0", "#FFE000")
    readonly property color scrim: pick("#660F1013", "#B3000000", "#800A0B0E", "#D9000000")
    readonly property color yes: pick("#17692F", "#6FD68C", "#0C5423", "#8CF5A8")
    readonly property color no: pick("#B3202F", "#FF929A", "#8F1120", "#FFB3B8")
    readonly property color warn: pick("#7A5200", "#EDBE5E", "#614000", "#FFD978")

    readonly property color tp: pick("#1868CE", "#5DA5FC", "#1868CE", "#7DBBFF")
    readonly property color pp: pick("#AC3E00", "#EF833E", "#AC3E00", "#FFA061")
    readonly property color dp: pick("#08886A", "#42DAAF", "#08886A", "#5CF0C4")
    readonly property color zero: pick("#9A2A72", "#D26DAC", "#9A2A72", "#F794D2")
    readonly property color cp: pick("#A08700", "#F0E070", "#A08700", "#F0E070")
    readonly property color ep: pick("#3B2A86", "#D2C4FF", "#3B2A86", "#D2C4FF")
    readonly property color sends: pick("#6B2A08", "#FFC7A0", "#6B2A08", "#FFD9BD")
    readonly property color weights: pick("#27304D", "#DCE2F6", "#27304D", "#F0F3FF")
    readonly property color gradients: pick("#4D5B88", "#A0ADD8", "#4D5B88", "#B4C0EA")
    readonly property color optimizer: pick("#7987B3", "#6C7AA8", "#7987B3", "#6B78A8")
    readonly property color activations: pick("#9A8468", "#BBA27F", "#9A8468", "#CDB48F")
    readonly property color logits: pick("#5C4426", "#EBD9BC", "#5C4426", "#F5E5CB")
    readonly property color headroom: mix(surface, activations, 0.42)
    readonly property color compute: pick("#686C77", "#8D92A0", "#555964", "#A9AEBA")

    // The presenter's view is dark in every theme, because it is used in a dimmed room.
    readonly property color lectern: "#0F1013"
    readonly property color lecternCard: "#1D2027"
    readonly property color lecternText: "#F1F2F5"
    readonly property color lecternMuted: "#A9AEBA"
    readonly property color lecternWarn: "#EDBE5E"

    readonly property string family: "Inter"
    readonly property string fixedFamily: ({ windows: "Consolas", osx: "Menlo" })[Qt.platform.os] ?? "monospace"
    readonly property int tinySize: typeSize(11, 20)
    readonly property int noteSize: typeSize(12, 20)
    readonly property int controlSize: typeSize(13, 22)
    readonly property int proseSize: typeSize(14, 22)
    readonly property int titleSize: typeSize(15, 24)
    readonly property int figureSize: typeSize(21, 32)
    readonly property int resultSize: typeSize(28, 40)
    readonly property int strong: outlined ? Font.Bold : Font.DemiBold

    readonly property int gapTiny: space(4)
    readonly property int gapSmall: space(8)
    readonly property int gap: space(12)
    readonly property int gutter: space(16)
    readonly property int margin: space(20)
    readonly property int padding: space(24)

    readonly property int barRadius: 3
    readonly property int controlRadius: 6
    readonly property int nodeRadius: 8
    readonly property int cardRadius: projector ? 14 : 10

    readonly property int line: highContrast ? 2 : (projector ? 2 : 1) * Math.floor(textScale)
    readonly property int boldLine: (projector ? 3 : highContrast ? 2 : 1) + Math.floor(textScale)
    readonly property int ringGap: 2

    function pick(light: color, onDark: color, onProjector: color, inHighContrast: color): color {
        return highContrast ? inHighContrast : dark ? onDark : projector ? onProjector : light
    }

    function typeSize(desk: int, onProjector: int): int {
        return Math.round((projector ? onProjector : desk) * typeScale)
    }

    function letterSpacingOf(size: int): real {
        return size >= figureSize ? -0.015 * size : 0
    }

    // The font of a Label, for measuring text.
    function fontOf(size: int, weight: int): font {
        return Qt.font({ family: family, hintingPreference: Font.PreferNoHinting, letterSpacing: letterSpacingOf(size), pixelSize: size, weight: weight })
    }

    // Scales a length that has to grow with the text in it or beside it.
    function px(length: real): int {
        return Math.round(length * zoom)
    }

    // Scales empty space, which grows half as fast as the text to leave large text more room.
    function space(length: real): int {
        return Math.round(length * (1 + zoom) / 2)
    }

    function colorOf(hue: int): color {
        switch (hue) {
        case Hue.Weights: return weights
        case Hue.Gradients: return gradients
        case Hue.Optimizer: return optimizer
        case Hue.Tp: return tp
        case Hue.Pp: return pp
        case Hue.Dp: return dp
        case Hue.Zero: return zero
        case Hue.Cp: return cp
        case Hue.Ep: return ep
        case Hue.Sends: return sends
        case Hue.Activations: return activations
        case Hue.Logits: return logits
        case Hue.Headroom: return headroom
        default: return compute
        }
    }

    function mix(base: color, added: color, amount: real): color {
        return Qt.tint(base, Qt.rgba(added.r, added.g, added.b, amount))
    }

    function tint(accent: color): color {
        return mix(surface, accent, dark ? 0.16 : 0.09)
    }

    // Black or white, whichever has more contrast with `fill`.
    function inkOn(fill: color): color {
        const [red, green, blue] = Array.of(fill.r, fill.g, fill.b).map(value => Math.pow(value, 2.2))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000000" : "#FFFFFF"
    }

    // An accent as a background for `actionText`, darkened to reach the projector theme's 7:1 contrast.
    function ground(accent: color): color {
        return projector ? Qt.darker(accent, 1.3) : accent
    }
}

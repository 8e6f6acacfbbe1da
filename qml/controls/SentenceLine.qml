import QtQuick

// A label that shows as many whole sentences as fit on its lines.
Label {
    id: line

    property string sentences
    property int lines: 1

    // `font` is passed only so that a binding to this follows a change of font.
    function fitting(all: string, room: real, font: font): string {
        let shown = all
        const lastStop = () => Math.max(shown.lastIndexOf(". "), shown.lastIndexOf("。", shown.length - 2))
        while (lastStop() > 0 && metrics.advanceWidth(shown) > room)
            shown = shown.slice(0, lastStop() + 1)
        return shown
    }

    elide: Text.ElideRight
    maximumLineCount: lines
    // The factor 0.9 allows for the space that wrapping wastes at the end of each line.
    text: fitting(sentences, lines > 1 ? 0.9 * lines * width : width, metrics.font)
    wrapMode: lines > 1 ? Text.Wrap : Text.NoWrap

    FontMetrics {
        id: metrics

        font: line.font
    }
}

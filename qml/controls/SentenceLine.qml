import QtQuick

// As many whole sentences as fit on its lines.
Label {
    id: line

    property string sentences
    property int lines: 1

    function fitting(all: string, room: real, font: font): string {
        let shown = all
        while (metrics.advanceWidth(shown) > room && shown.lastIndexOf(". ") > 0)
            shown = shown.slice(0, shown.lastIndexOf(". ") + 1)
        return shown
    }

    elide: Text.ElideRight
    maximumLineCount: lines
    // Wrapping wastes the end of each line.
    text: fitting(sentences, lines > 1 ? 0.9 * lines * width : width, metrics.font)
    wrapMode: lines > 1 ? Text.Wrap : Text.NoWrap

    FontMetrics {
        id: metrics

        font: line.font
    }
}

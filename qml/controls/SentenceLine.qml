import QtQuick

// As many whole sentences as fit on one line.
Label {
    id: line

    property string sentences

    function fitting(all: string, room: real, font: font): string {
        let shown = all
        while (metrics.advanceWidth(shown) > room && shown.lastIndexOf(". ") > 0)
            shown = shown.slice(0, shown.lastIndexOf(". ") + 1)
        return shown
    }

    elide: Text.ElideRight
    text: fitting(sentences, width, metrics.font)

    FontMetrics {
        id: metrics

        font: line.font
    }
}

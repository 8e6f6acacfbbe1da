import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// Where the GPUs of a TogetherFigure go, and what each has room to show.
RunFigure {
    id: geometry

    property real gridBottom
    readonly property TogetherView view: run as TogetherView
    readonly property spotlight lit: view.spotlight(step)
    readonly property bool narrow: slide || width < Theme.px(760)
    readonly property real labelWidth: Theme.px(narrow ? 16 : 72)
    readonly property real stageGap: Theme.px(view.pp > 2 || narrow && !slide ? 18 : 32)
    readonly property real stagePitch: (width - labelWidth + stageGap) / view.pp
    readonly property real rim: view.tp * view.pp > 8 || narrow && !slide ? 2 : Theme.px(5)
    readonly property real shardGap: Theme.px(view.tp * view.pp > 4 || narrow ? 7 : 16)
    readonly property real shardPitch: (stagePitch - stageGap - 2 * rim + shardGap) / view.tp
    readonly property real gridTop: Theme.px(20)
    readonly property real replicaGap: Theme.px(view.dp > 2 ? 8 : 14)
    readonly property real replicaPitch: Math.min((gridBottom - gridTop + replicaGap) / view.dp, Theme.px(320))
    readonly property size cardSize: Qt.size(shardPitch - shardGap, replicaPitch - replicaGap - 2 * rim)
    // A narrow card has room only for the active layer.
    readonly property int shownLayers: cardSize.width - 4 * inset < (2 * view.side + flowCells) * cellNeeds && cardSize.width - 3 * inset >= (view.side + flowCells) * Theme.px(15)
        && tileHeight >= view.side * Theme.px(13) ? 1 : 2
    readonly property real inset: Math.min(Theme.px(4), cardSize.width / 24)
    // The width, in weight cells, of the input and output columns, whose numbers are longer.
    readonly property real flowCells: narrow ? 2.8 : 2
    readonly property real cellNeeds: Math.min(widest.advanceWidth + 1, Theme.px(24))
    readonly property real cellWidth: Math.min(Theme.px(40), (cardSize.width - (shownLayers + 2) * inset) / (shownLayers * view.side + flowCells))
    readonly property bool footed: cardSize.height >= Theme.px(34) + view.side * Theme.px(13)
    readonly property real tileHeight: cardSize.height - Theme.px(17) - (footed ? Theme.px(17) : Theme.px(3))

    function cardAt(replica: int, column: int): point {
        return Qt.point(labelWidth + Math.floor(column / view.tp) * stagePitch + rim + column % view.tp * shardPitch, gridTop + replica * replicaPitch + rim)
    }

    // A card's last tile shows the GPU's input and output.
    function tileX(index: int): real {
        return (cardSize.width - (shownLayers * view.side + flowCells) * cellWidth - shownLayers * inset) / 2 + index * (view.side * cellWidth + inset)
    }

    function layerAt(stage: int, index: int): int {
        return 2 * stage + (shownLayers === 2 ? index : lit.stage === stage ? Math.max(0, lit.layer) % 2 : 0)
    }

    // A layer shows its gradients instead of its weights while the step works on them.
    function partOf(shown: int): int {
        return lit.layer === shown ? lit.part : 0
    }

    TextMetrics {
        id: widest

        font: Theme.fontOf(Theme.noteSize, Font.Medium)
        text: geometry.view.widestNumber
    }
}

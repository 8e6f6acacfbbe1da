import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// One GPU of a TogetherFigure, with its links to the next GPU on each axis.
Rectangle {
    id: card

    required property int index
    required property TogetherGeometry owner
    readonly property TogetherView view: owner.view
    readonly property int replica: Math.floor(index / (view.tp * view.pp))
    readonly property int stage: Math.floor(index / view.tp) % view.pp
    readonly property int shard: index % view.tp
    readonly property int gpu: view.rankOf(replica, stage, shard)
    readonly property bool inPlay: owner.lit.stage === stage
    // Numbers update when the transfer arrives. An inactive stage keeps its last step, to avoid a redraw.
    readonly property int shownStep: view.latestStepOf(stage, owner.step - (owner.lit.transfer !== "" && !owner.arrived ? 1 : 0))

    function thickness(hue: int): real {
        return owner.lit.hue === hue && (hue === Hue.Pp ? owner.lit.stage === stage + (owner.lit.backward ? 1 : 0) : inPlay) ? 3 * Theme.boldLine : Theme.boldLine
    }

    border.color: Theme.edge
    border.width: Theme.line
    color: Theme.surface
    height: owner.cardSize.height
    radius: Theme.nodeRadius
    width: owner.cardSize.width
    x: owner.cardAt(replica, stage * view.tp + shard).x
    y: owner.cardAt(replica, stage * view.tp + shard).y

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        color: card.shard + 1 < card.view.tp ? Theme.tp : Theme.pp
        height: card.thickness(card.shard + 1 < card.view.tp ? Hue.Tp : Hue.Pp)
        visible: card.shard + 1 < card.view.tp || card.stage + 1 < card.view.pp
        width: card.owner.cardAt(0, card.stage * card.view.tp + card.shard + 1).x - card.x - x
        x: card.width
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        color: Theme.colorOf(card.view.replicaHue)
        height: card.owner.replicaPitch - y
        visible: card.replica + 1 < card.view.dp
        width: card.thickness(card.view.replicaHue)
        y: card.height
    }

    Caption {
        // A slide has no real cluster beside it, so it draws each TP group as the node that it belongs in.
        choices: [...(card.owner.slide && card.view.tp > 1 ? [qsTr("Node %1 · GPU %2").arg(Math.floor(card.gpu / card.view.tp)).arg(card.gpu)] : []), qsTr("GPU %1").arg(card.gpu), `${card.gpu}`]
        color: Theme.text
        height: Theme.px(17)
        strong: true
        width: card.width - 2
    }

    Repeater {
        model: card.owner.shownLayers

        TileView {
            id: matrix

            required property int index
            readonly property int shown: card.owner.layerAt(card.stage, index)
            readonly property int part: card.owner.partOf(shown)
            readonly property bool lit: card.inPlay && card.owner.lit.matrixInUse && (card.owner.lit.layer < 0 || card.owner.lit.layer === shown)

            height: card.owner.tileHeight
            tile: card.view.matrix(card.gpu, shown, part, card.shownStep, lit)
            width: card.view.side * card.owner.cellWidth
            x: card.owner.tileX(index)
            y: Theme.px(17)

            Caption {
                choices: matrix.part === 0 ? [qsTr("Layer %1").arg(matrix.shown + 1), `${matrix.shown + 1}`] : [qsTr("Gradients %1").arg(matrix.shown + 1), `∇${matrix.shown + 1}`]
                size: Theme.tinySize
                visible: card.owner.footed
                width: matrix.width
                y: matrix.height
            }
        }
    }

    TileView {
        id: flow

        height: card.owner.tileHeight
        tile: card.view.flow(card.gpu, card.owner.step)
        width: card.owner.flowCells * card.owner.cellWidth
        x: card.owner.tileX(card.owner.shownLayers)
        y: Theme.px(17)

        Caption {
            choices: [card.owner.lit.hue === Hue.Tp ? qsTr("part, sum") : qsTr("in, out")]
            size: Theme.tinySize
            visible: card.owner.footed && !flow.tile.isEmpty
            width: flow.width + 2 * card.owner.inset
            x: -card.owner.inset
            y: flow.height
        }
    }
}

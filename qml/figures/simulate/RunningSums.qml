import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// How a token's softmax numerator and denominator grow this round. ScoreGrid's first column speaks them.
Item {
    id: sums

    required property RunFigure owner
    property int token
    readonly property ContextView view: owner.run as ContextView
    readonly property ledger entries: view.ledger(token, owner.step)
    readonly property real line: Theme.px(24)

    height: tile.y + 5 * line

    PanelTitle {
        id: heading

        remark: qsTr("its running sums")
        title: qsTr("Token %1").arg(sums.view.letters[sums.token])
    }

    Caption {
        choices: [qsTr("Numerator"), qsTr("Num.")]
        size: Theme.tinySize
        width: 2 * tile.width / 3
        x: tile.x
        y: tile.y - height
    }

    Caption {
        choices: [qsTr("Denominator"), qsTr("Denom."), "÷"]
        size: Theme.tinySize
        width: tile.width / 3
        x: sums.width - width
        y: tile.y - height
    }

    Repeater {
        model: 5

        Caption {
            required property int index
            readonly property string label: sums.entries.labels[index] ?? ""

            choices: [label, label.split("×")[0]]
            color: Theme.text
            height: sums.line
            horizontalAlignment: Text.AlignLeft
            strong: index === sums.entries.labels.length - 1
            width: tile.x - 2
            y: tile.y + index * height
        }
    }

    TileView {
        id: tile

        height: sums.entries.labels.length * sums.line
        tile: sums.entries.tile
        width: Math.min(Theme.px(144), Math.round(0.55 * sums.width))
        x: sums.width - width
        y: heading.height + Theme.px(16)
    }

    Rectangle {
        color: Theme.edge
        height: Theme.line
        visible: sums.entries.labels.length > 1
        width: sums.width
        y: tile.y + tile.height - sums.line - height / 2
    }
}

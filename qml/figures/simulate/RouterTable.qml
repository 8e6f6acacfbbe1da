import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Each GPU's tokens, with the router's score for every expert.
Item {
    id: table

    required property RunFigure owner
    readonly property ExpertsView view: owner.run as ExpertsView
    readonly property list<int> homes: view.homes
    readonly property int experts: view.hosts.length
    readonly property string picked: probe.picked
    readonly property real top0: Theme.px(36)
    readonly property real rim: Theme.px(height >= Theme.px(340) ? 5 : 2)
    readonly property real gap: 2 * rim + Theme.gapTiny
    readonly property real line: (height - top0 - 2 * rim - (view.gpus - 1) * gap) / homes.length
    readonly property real lettersEnd: Theme.px(width >= Theme.px(280) ? 76 : 44)
    // The token's vector is hidden when the scores need the width.
    readonly property real vectorWidth: width - lettersEnd >= (experts + 3) * Theme.px(25) ? Theme.px(78) : 0
    readonly property real scoresX: lettersEnd + (vectorWidth > 0 ? vectorWidth + Theme.gapSmall : 0)
    readonly property real across: (width - rim - 1 - scoresX) / experts

    function rowY(token: int): real {
        return top0 + rim + token * line + homes[token] * gap
    }

    function portOf(token: int): point {
        return Qt.point(width, rowY(token) + line / 2)
    }

    PanelTitle {
        remark: qsTr("each token's score for each expert")
        title: qsTr("Route")
    }

    Caption {
        choices: [table.owner.step > table.view.returnStep ? qsTr("Output") : qsTr("Token")]
        size: Theme.tinySize
        width: table.vectorWidth
        x: table.lettersEnd
        y: table.top0 - height
    }

    Repeater {
        model: table.experts

        Caption {
            required property int index

            choices: table.across >= Theme.px(54) ? [qsTr("Expert %1").arg(index), `${index}`] : [`${index}`]
            size: Theme.tinySize
            width: table.across
            x: table.scoresX + index * width
            y: table.top0 - height
        }
    }

    Repeater {
        model: table.view.gpus

        Rectangle {
            id: card

            required property int index

            border.color: Theme.edge
            border.width: Theme.line
            color: "transparent"
            height: Array.from(table.homes).filter(home => home === index).length * table.line + 2 * table.rim
            radius: Theme.nodeRadius
            width: table.width
            y: table.rowY(Array.from(table.homes).indexOf(index)) - table.rim

            Caption {
                choices: [qsTr("GPU %1").arg(card.index), `${card.index}`]
                color: Theme.text
                height: card.height
                strong: true
                width: table.lettersEnd - Theme.px(26)
                x: 2
            }

            TileView {
                height: card.height - 2 * y
                tile: table.view.vectors(card.index, table.owner.step)
                visible: table.vectorWidth > 0
                width: table.vectorWidth
                x: table.lettersEnd
                y: table.rim
            }

            TileView {
                height: card.height - 2 * y
                tile: table.view.scores(card.index, table.owner.step)
                width: table.experts * table.across
                x: table.scoresX
                y: table.rim
            }
        }
    }

    Repeater {
        model: table.view.letters

        TokenChip {
            required property int index
            required property string modelData

            at: Qt.point(table.lettersEnd - Theme.px(13), table.portOf(index).y)
            letter: modelData
            width: Math.min(Theme.px(22), table.line)
        }
    }

    Probe {
        id: probe

        // The first column is the token as a whole.
        function placeOf(row: int, column: int): rect {
            const left = column === 0 ? table.lettersEnd - Theme.px(26) : table.scoresX + (column - 1) * table.across
            return Qt.rect(left, table.rowY(row) - y, column === 0 ? table.scoresX - left : table.across, table.line)
        }

        function speechOf(row: int, column: int): string {
            return table.view.cell(row, column - 1, table.owner.step)
        }

        columns: table.experts + 1
        height: table.height - y
        hint: qsTr("A row for each token. Right goes through its scores.")
        name: qsTr("Tokens")
        objectName: "cells"
        rows: table.homes.length
        width: table.width
        y: table.top0
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The attention score of every query against every key, with the GPU that owns each query.
Item {
    id: grid

    required property RunFigure owner
    readonly property ContextView view: owner.run as ContextView
    readonly property list<int> owners: view.owners
    readonly property int tokens: owners.length
    // The token in the cursor's row, or else the one that the narration uses as its example.
    readonly property int token: probe.cell.y < 0 ? view.watched : probe.cell.y
    readonly property string picked: probe.picked
    readonly property real across: tile.width / tokens
    readonly property real down: tile.height / tokens

    PanelTitle {
        id: heading

        remark: qsTr("2 to the power of query × key")
        title: qsTr("Scores")
    }

    Caption {
        choices: [qsTr("keys")]
        horizontalAlignment: Text.AlignRight
        width: tile.x - Theme.gapTiny
        y: tile.y - height
    }

    Repeater {
        model: grid.view.letters

        Item {
            id: line

            required property int index
            required property string modelData
            readonly property int gpu: grid.owners[index]
            readonly property bool opensPiece: grid.owners[index - 1] !== gpu
            readonly property int length: [...grid.owners, -1].findIndex((other, token) => token > index && other !== gpu) - index

            Caption {
                choices: [line.modelData]
                size: Theme.tinySize
                width: grid.across
                x: tile.x + line.index * width
                y: tile.y - height
            }

            TokenChip {
                readonly property bool followed: line.index === grid.token && !grid.owner.slide

                at: Qt.point(tile.x - Theme.px(11), tile.y + (line.index + 0.5) * grid.down)
                color: followed ? Theme.action : "transparent"
                ink: followed ? Theme.actionText : Theme.muted
                letter: line.modelData
                width: Math.min(Theme.px(18), grid.down)
            }

            Caption {
                choices: [qsTr("GPU %1").arg(line.gpu), `${line.gpu}`]
                color: Theme.text
                height: line.length * grid.down
                horizontalAlignment: Text.AlignLeft
                strong: true
                visible: line.opensPiece && height >= implicitHeight - 2
                width: tile.x - Theme.px(22)
                y: tile.y + line.index * grid.down
            }

            Rectangle {
                color: Theme.edge
                height: Theme.line
                visible: line.opensPiece && line.index > 0
                width: tile.x + tile.width
                y: Math.round(tile.y + line.index * grid.down - height / 2)
                z: 1
            }
        }
    }

    TileView {
        id: tile

        font.pixelSize: grid.down >= Theme.px(30) && !grid.owner.slide ? Theme.proseSize : Theme.noteSize
        height: Math.floor(Math.min(legend.y - y - Theme.gapSmall, 1.35 * width))
        tile: grid.view.scores(grid.owner.step - (grid.owner.arrived || grid.owner.step < 2 ? 0 : 1))
        width: Math.floor(grid.width - x)
        x: Theme.px(66)
        y: heading.height + Theme.px(16)
        z: -1
    }

    Probe {
        id: probe

        // The first column is the token as a whole.
        function placeOf(row: int, column: int): rect {
            return column === 0 ? Qt.rect(0, row * grid.down, tile.x, grid.down) : Qt.rect(tile.x + (column - 1) * grid.across, row * grid.down, grid.across, grid.down)
        }

        function speechOf(row: int, column: int): string {
            return column === 0 ? grid.view.sums(row, grid.owner.step) : grid.view.cell(row, column - 1, grid.owner.step)
        }

        function writeParts(reader: TextReader) {
            const letters = Array.from(grid.view.letters)
            reader.table(name, [qsTr("Token"), ...letters], letters, grid.view.scores(grid.owner.step).texts)
            letters.forEach((letter, row) => reader.paragraph(speechOf(row, 0)))
        }

        columns: grid.tokens + 1
        height: tile.height
        hint: qsTr("A row for each token: its running sums, and then its score against each key.")
        name: heading.title
        objectName: "cells"
        rows: grid.tokens
        width: grid.width
        y: tile.y
    }

    Legend {
        id: legend

        spacing: 0

        LegendEntry { color: FigureColors.tileFills[Tone.Plain]; meaning: qsTr("Done") }
        LegendEntry { color: FigureColors.tileFills[Tone.Scored]; meaning: qsTr("Now") }
        LegendEntry { color: Theme.edge; mark: LegendEntry.Outline; meaning: qsTr("To come") }
        LegendEntry { mark: LegendEntry.None; meaning: qsTr("Hatched: masked"); visible: !grid.owner.slide }
    }
}

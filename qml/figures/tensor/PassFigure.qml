import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// From left to right: x, W, for an MLP pair W x, its ReLU and W2, then the partials, the collective and Y.
Item {
    id: figure

    required property TensorPass pass
    property Transition transition
    // The figure takes this width, or more if its numbers need it.
    property real availableWidth
    property bool mayFold: false
    readonly property bool exportable: true
    readonly property string name: qsTr("The pass")
    readonly property PassTables tables: pass.tables
    readonly property int phase: pass.player.phase
    readonly property bool numbersShown: w.legible && (gpus === 1 || partials.legible) && (!paired || w2.legible)
    // The progress of Y's slide-in animation, from 0 to 1.
    property real arrival: 0

    readonly property int gpus: tables.w.shardCount
    readonly property bool paired: tables.w2.rows > 0
    readonly property int matrixColumns: tables.w.columns + tables.w2.columns
    // When width is short, the row numbers and the wire lanes are dropped before the cells' numbers.
    readonly property bool cramped: availableWidth < Theme.px(paired ? 900 : 700)
    readonly property bool tight: cramped || matrixColumns + tables.partials.columns > 20 || gpus > 4

    // The spacing of the GPUs' wires under the grids. With too many GPUs it is 0, and they share a lane.
    readonly property real lane: gpus > 6 || cramped ? 0 : Theme.space(Math.min(9, 40 / gpus))
    readonly property bool lanesBelow: gpus > 1 && tables.partials.cutByColumns
    readonly property int sliceHeight: paired || tables.x.painted ? 0 : Theme.px(24)
    readonly property int heightAbove: Theme.px(28) + Math.max(w.cellsTop, partials.cellsTop, paired ? w2.cellsTop : 0)
    readonly property int heightBelow: w.pad + Theme.gapSmall + sliceHeight + (lanesBelow ? Theme.gap + Math.max(Theme.gapSmall, gpus * lane) : 0)
    readonly property real room: height - heightAbove - heightBelow
    readonly property int cellsHeight: Math.max(xGrid.height, w.height - w.cellsTop, partials.height - partials.cellsTop, yGrid.height)
    readonly property int cellsY: heightAbove + Math.max(0, (room - cellsHeight) / 2)

    // An MLP pair that cannot scroll keeps its numbers by showing only the active half: up to the partials,
    // or from the ReLU on.
    readonly property real leastWidth: Theme.px(330) + 1.5 * Theme.tinySize * (matrixColumns + 1.4 * tables.partials.columns)
    readonly property bool folded: mayFold && paired && leastWidth > availableWidth && leastWidth < 1.35 * availableWidth
    readonly property bool startShown: !folded || phase < PassPlayer.AllReduce
    readonly property bool endShown: !folded || phase >= PassPlayer.AllReduce
    readonly property bool nodeShown: gpus > 1 && endShown

    // The columns share the width that the fixed parts leave, and the gaps share what remains.
    readonly property int inputGap: !startShown ? 0 : Theme.space(folded ? 10 : cramped ? 16 : 24) + Math.max(Theme.gap, tables.x.cutByRows ? gpus * lane : 0)
    readonly property int arrowGap: Theme.space(folded && startShown ? 15 : paired || cramped ? 20 : 28)
    readonly property int gapCount: (paired ? (startShown ? 3 : 1) : 0) + (gpus > 1 ? 1 : 0) + (nodeShown ? 1 : 0) + (endShown ? 1 : 0)
    readonly property int indexWidth: cramped ? 0 : Theme.px(22)
    readonly property real fixedWidth: (startShown ? xGrid.pitchX + w.trimWidth + (paired ? hidden.pitchX + hidden.trimWidth : 0) : 0)
        + (paired ? activated.pitchX + activated.trimWidth + w2.trimWidth : 0) + (gpus > 1 ? partials.trimWidth : 0)
        + (nodeShown ? node.width : 0) + (endShown ? yGrid.pitchX + indexWidth : 0) + inputGap + gapCount * arrowGap
    readonly property int shownColumns: matrixColumns - (startShown ? 0 : tables.w.columns)
    readonly property real partialWeight: Math.max((Math.max(2, tables.partials.longestText) + 0.3) / 2.3, folded ? 1 : matrixColumns / (tables.partials.columns > 4 ? 3 * tables.partials.columns : 12))
    readonly property real weightedColumns: shownColumns + partialWeight * tables.partials.columns
    readonly property real pitch: Math.max(2, Math.min(Theme.px(56), (width - fixedWidth) / weightedColumns))
    readonly property real partialPitch: Math.min(Theme.px(56), pitch * partialWeight)
    readonly property real slack: Math.max(0, width - fixedWidth - pitch * shownColumns - partialPitch * tables.partials.columns)
    readonly property int extraGap: Math.min(Theme.px(56), slack / (gapCount + 1))
    readonly property int margin: Math.round((slack - (gapCount + (startShown ? 1 : 0)) * extraGap) / 2)
    readonly property int step: arrowGap + extraGap

    component Stage: CellGrid {
        required property TensorPass pass

        activeShard: pass.player.activeGpu
        labels: pass.labels && pass.veil !== TensorPass.OverCut
        working: pass.player.phase === PassPlayer.Compute

        Keys.onPressed: event => event.accepted = !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier)) && pass.type(event.text)
        onCursorChanged: pass.tables.focus(table, cursor)
        onShardPicked: shard => pass.hold(shard)
    }

    signal ringRequested

    function vectorPitch(table: CellTable): int {
        const needed = 0.64 * Theme.tinySize * Math.max(2, table.longestText) + (folded && startShown ? 5 : Theme.space(8))
        return Math.max(needed, cramped ? 0 : Theme.px(availableWidth > Theme.px(1000) && !paired ? 52 : 40))
    }

    function describe(): string {
        return pass.description()
    }

    function focusMatrix() {
        w.forceActiveFocus()
    }

    // Small grids ask for the room that keeps their numbers legible.
    implicitHeight: heightAbove + heightBelow + Math.max(node.height + Theme.gutter, Math.min(Theme.px(240),
                    Math.max(w.seamsDown, xGrid.seamsDown) + Theme.px(17) * Math.max(tables.w.rows, tables.w.columns)))
    implicitWidth: fixedWidth + Math.min(Theme.px(340), Theme.px(19) * weightedColumns)
    width: Math.max(implicitWidth, availableWidth)
    transitions: transition && !Motion.reduced ? [transition] : []

    states: State {
        name: "done"
        when: figure.phase === PassPlayer.Done

        PropertyChanges {
            figure.arrival: 1
        }
    }

    PassWiring {
        anchors.fill: parent
        between: figure.paired ? [hidden, activated, w2] : []
        endShown: figure.endShown
        input: xGrid
        lane: figure.lane
        node: node
        output: yGrid
        partials: partials
        phase: figure.phase
        slicesBottom: slices.y + figure.sliceHeight
        startShown: figure.startShown
        w: w
    }

    Stage {
        id: xGrid

        dim: figure.phase === PassPlayer.Idle
        framed: false
        objectName: "x"
        pass: figure.pass
        pitchX: figure.vectorPitch(table)
        room: figure.room
        table: figure.tables.x
        tight: figure.tight
        visible: figure.startShown
        x: figure.margin
        y: figure.cellsY
    }

    Stage {
        id: w

        briefLabels: figure.cramped
        objectName: "w"
        pass: figure.pass
        pitchX: figure.pitch
        room: figure.room
        table: figure.tables.w
        tight: figure.tight
        visible: figure.startShown
        x: xGrid.x + xGrid.width + figure.inputGap + figure.extraGap
        y: figure.cellsY - cellsTop
    }

    // A copy of x, with each number under the column of W that it multiplies.
    Item {
        id: slices

        y: w.y + w.height + (figure.sliceHeight > 0 ? Theme.gapSmall : 0)

        Repeater {
            model: figure.paired ? null : figure.tables.x

            CellFace {
                required property int cellRow
                readonly property rect place: w.placeOf(0, cellRow)

                dim: xGrid.dim
                height: figure.sliceHeight
                outlined: true
                size: Math.min(w.placed.numberSize, Theme.proseSize)
                width: place.width
                x: w.x + place.x
            }
        }
    }

    Stage {
        id: hidden

        labels: false
        pass: figure.pass
        pitchX: figure.vectorPitch(table)
        room: figure.room
        table: figure.tables.hidden
        tight: figure.tight
        visible: figure.paired && figure.startShown
        x: w.x + w.width + figure.step
        y: figure.cellsY - cellsTop
    }

    Stage {
        id: activated

        labels: false
        pass: figure.pass
        pitchX: figure.vectorPitch(table)
        room: figure.room
        table: figure.tables.activated
        tight: figure.tight
        x: figure.startShown ? hidden.x + hidden.width + figure.step : figure.margin
        y: figure.cellsY - cellsTop
    }

    Stage {
        id: w2

        pass: figure.pass
        pitchX: figure.pitch
        room: figure.room
        table: figure.tables.w2
        tight: figure.tight
        x: activated.x + activated.width + figure.step
        y: figure.cellsY - cellsTop
    }

    Stage {
        id: partials

        labels: w.labels && table.cutByColumns
        objectName: "partials"
        pass: figure.pass
        pitchX: figure.partialPitch
        room: figure.room
        table: figure.tables.partials
        tight: figure.tight
        x: (figure.paired ? w2.x + w2.width : w.x + w.width) + figure.step
        y: figure.cellsY - cellsTop
    }

    CollectiveNode {
        id: node

        adds: figure.tables.partials.cutByColumns
        narrow: figure.cramped
        finished: figure.phase === PassPlayer.Done
        gpus: figure.gpus
        name: figure.pass.collective
        shown: figure.phase >= PassPlayer.AllReduce
        visible: figure.nodeShown
        x: partials.x + partials.width + figure.step
        y: figure.cellsY + Math.max(0, Math.round((yGrid.height - height) / 2))

        TapHandler {
            enabled: node.shown && figure.pass.hasRing

            onTapped: figure.ringRequested()
        }
    }

    Stage {
        id: yGrid

        arrival: figure.phase === PassPlayer.Done ? figure.arrival : 1
        framed: false
        objectName: "y"
        pass: figure.pass
        pitchX: figure.vectorPitch(table)
        room: figure.room
        table: figure.tables.y
        visible: figure.endShown
        x: figure.gpus > 1 ? node.x + node.width + figure.step : partials.x
        y: figure.cellsY

        Repeater {
            model: !figure.cramped && yGrid.pitchY > Theme.tinySize + 3 ? yGrid.rows : 0

            Note {
                required property int index
                readonly property rect place: yGrid.placeOf(index, 0)

                height: place.height
                horizontalAlignment: Text.AlignRight
                size: Theme.tinySize
                text: index
                width: figure.indexWidth
                x: yGrid.width
                y: place.y
            }
        }
    }

    Repeater {
        model: [xGrid, w, hidden, activated, w2, partials, yGrid]

        GridTitle {
            required property CellGrid modelData

            grid: modelData
            leansLeft: figure.folded && modelData === hidden
            size: figure.paired && figure.cramped ? Theme.noteSize : Theme.titleSize
            overhang: modelData === partials && node.visible ? figure.step / 2 : modelData.columns > 1 ? 0 : Theme.gutter
            y: figure.cellsY - figure.heightAbove
        }
    }
}

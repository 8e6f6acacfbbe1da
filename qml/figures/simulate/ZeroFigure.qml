import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// What each replica holds of the model, and under that its two lanes and its memory over time.
RunFigure {
    id: figure

    readonly property ZeroView view: run as ZeroView
    readonly property int gpus: view.gpus
    readonly property int side: view.side
    readonly property spotlight lit: view.spotlight(step)
    readonly property bool travels: lit.transfer !== ""
    // Rows update when the transfer arrives. Not `travels`: it lags `step`, so tiles would be built twice.
    readonly property int shownStep: step - ((step > stepBefore || !arrived) && view.spotlight(step).transfer !== "" ? 1 : 0)
    readonly property color accent: Theme.colorOf(lit.hue)
    readonly property list<string> partNames: [qsTr("Weights"), qsTr("Gradients"), qsTr("Optimizer")]
    readonly property bool narrow: slide || width < Theme.px(640)
    // The last slide has the lanes and the memory over time in place of the GPUs.
    readonly property bool timed: slide && step === view.lastStep
    readonly property real labelWidth: Theme.px(narrow ? 20 : 96)
    readonly property real pitch: (width - labelWidth + cardGap) / gpus
    readonly property real cardGap: gpus > 4 || narrow ? Theme.gapTiny : Theme.gap
    readonly property real inset: gpus > 4 || narrow ? Theme.px(3) : Theme.px(7)
    readonly property real cellNeeds: widest.advanceWidth + 3
    // If the numbers of all layers do not fit, only the active layer is shown.
    readonly property int shownLayers: (pitch - cardGap - inset) / view.layers - inset >= side * cellNeeds ? view.layers : 1
    readonly property int firstLayer: shownLayers === view.layers ? 0 : held.cell.y > 0 ? Math.floor((held.cell.y - 1) / 3) : Math.max(0, lit.layer)
    readonly property real layerPitch: Math.min((pitch - cardGap - inset) / shownLayers, side * Theme.px(48) + inset)
    readonly property real tileWidth: layerPitch - inset
    readonly property real cardTop: Theme.px(slide ? 26 : 28)
    readonly property real tileTop: cardTop + Theme.px(36)
    readonly property real cardBottom: (slide ? legend.y : below.y) - Theme.gapSmall
    readonly property real samplesHeight: view.showsSamples ? Theme.px(slide ? 52 : 50) : 0
    readonly property real partPitch: (cardBottom - tileTop - samplesHeight) / 3
    readonly property real tileHeight: partPitch - Theme.px(6)

    function cardX(gpu: int): real {
        return labelWidth + gpu * pitch
    }

    function tileX(gpu: int, column: int): real {
        return cardX(gpu) + (pitch - cardGap - shownLayers * layerPitch + inset) / 2 + column * layerPitch
    }

    // The x at which the wire meets the active layer.
    function portOf(gpu: int): real {
        return tileX(gpu, Math.max(0, Math.min(shownLayers - 1, lit.layer - firstLayer))) + tileWidth - Theme.px(10)
    }

    function routeOf(gpu: int): var {
        const [from, to, bus] = [portOf(gpu), portOf((gpu + 1) % gpus), Theme.px(11)]
        return [[from, tileTop - Theme.px(18)], [from, bus], [to, bus], [to, tileTop - Theme.px(18)]]
    }

    implicitHeight: tileTop + samplesHeight + 3 * (side * Theme.px(side > 4 ? 8 : 14) + Theme.px(6)) + Theme.gapSmall + Theme.px(view.showsSamples ? 62 : 112) + legend.height + Theme.gapTiny
    picked: held.picked || numbers.picked || samples.picked || below.picked

    TextMetrics {
        id: widest

        font: Theme.fontOf(Theme.noteSize, Font.Medium)
        text: figure.view.widestNumber
    }

    Repeater {
        model: figure.partNames

        Item {
            id: part

            required property int index
            required property string modelData

            height: figure.tileHeight
            visible: !figure.timed
            width: figure.labelWidth
            y: figure.tileTop + index * figure.partPitch

            Caption {
                choices: [part.modelData, part.modelData[0]]
                color: Theme.text
                height: figure.narrow ? Theme.px(16) : part.height
                horizontalAlignment: figure.narrow ? Text.AlignHCenter : Text.AlignLeft
                rotation: figure.narrow ? -90 : 0
                strong: !figure.narrow
                width: figure.narrow ? figure.partPitch : part.width - x
                x: figure.narrow ? (height - width) / 2 : Theme.px(16)
                y: (part.height - height) / 2
            }

            Swatch {
                anchors.verticalCenter: parent.verticalCenter
                color: FigureColors.tileFills[Tone.Weights + part.index]
                visible: !figure.narrow
            }
        }
    }

    Repeater {
        model: figure.gpus

        Rectangle {
            id: card

            required property int index

            border.color: Theme.edge
            border.width: Theme.line
            color: "transparent"
            height: figure.cardBottom - y
            radius: Theme.nodeRadius
            visible: !figure.timed
            width: figure.pitch - figure.cardGap
            x: figure.cardX(index)
            y: figure.cardTop

            Caption {
                readonly property string gpu: qsTr("GPU %1").arg(card.index)

                choices: [`${gpu} · ${figure.view.samples(card.index)}`, gpu, `${card.index}`]
                color: Theme.text
                height: Theme.px(20)
                horizontalAlignment: Text.AlignLeft
                strong: true
                width: figure.tileX(0, 0) + figure.tileWidth - figure.cardX(0) - x - Theme.px(figure.shownLayers > 1 ? 4 : 14)
                x: figure.inset + 1
            }

            Repeater {
                model: figure.shownLayers

                Item {
                    id: column

                    required property int index
                    readonly property int layer0: figure.firstLayer + index
                    readonly property bool inPlay: figure.lit.matrixInUse && (figure.lit.layer < 0 || figure.lit.layer === layer0)

                    width: figure.tileWidth
                    x: figure.tileX(0, index) - figure.cardX(0)
                    y: figure.tileTop - card.y

                    Caption {
                        choices: [(figure.shownLayers < figure.view.layers ? qsTr("Layer %1 of %2").arg(column.layer0 + 1).arg(figure.view.layers) : qsTr("Layer %1").arg(column.layer0 + 1)),
                            qsTr("Layer %1").arg(column.layer0 + 1), `${column.layer0 + 1}`]
                        color: column.inPlay ? Theme.text : Theme.muted
                        height: Theme.px(16)
                        strong: column.inPlay
                        width: column.width
                        y: -height - 1
                    }

                    Repeater {
                        model: 3

                        TileView {
                            required property int index

                            height: figure.tileHeight
                            // An audience reads only the block that the step works on. An update works on all three.
                            numbered: column.width >= figure.side * figure.cellNeeds && (!figure.slide || figure.lit.layer < 0 || figure.lit.part === index)
                            tile: figure.view.matrix(card.index, column.layer0, index, figure.shownStep, true)
                            width: column.width
                            y: index * figure.partPitch
                        }
                    }

                    Rectangle {
                        border.color: figure.travels ? figure.accent : Theme.text
                        border.width: Theme.boldLine
                        color: "transparent"
                        height: figure.tileHeight - 2 * x
                        radius: Theme.controlRadius
                        visible: column.inPlay
                        width: column.width - 2 * x
                        x: -Theme.boldLine
                        y: figure.lit.part * figure.partPitch + x
                    }
                }
            }
        }
    }

    Wires {
        anchors.fill: undefined
        color: figure.accent
        height: figure.tileTop
        routes: figure.travels ? Array.from({ length: figure.gpus }, (unused, gpu) => figure.routeOf(gpu).slice(1)) : []
        width: figure.width
    }

    Repeater {
        model: figure.gpus

        Packet {
            required property int index
            readonly property var route: figure.routeOf(index)

            at: visible ? figure.along(route, figure.travel) : Qt.point(0, 0)
            color: figure.accent
            visible: figure.travels && figure.travel < 1
        }
    }

    Rectangle {
        color: FigureColors.strong(figure.accent)
        height: Theme.px(22)
        radius: height / 2
        visible: figure.travels
        width: transfer.width + 2 * Theme.gap
        x: Math.max(0, Math.min(figure.width - width, (figure.portOf(0) + figure.portOf(figure.gpus - 1) - width) / 2))

        Label {
            id: transfer

            anchors.centerIn: parent
            color: Theme.actionText
            size: Theme.noteSize
            strong: true
            text: figure.lit.transfer
        }
    }

    Probe {
        id: held

        function placeOf(row: int, column: int): rect {
            if (row === 0)
                return Qt.rect(figure.cardX(column) - x, 0, figure.pitch - figure.cardGap, figure.tileTop - y)
            return Qt.rect(figure.tileX(column, Math.floor((row - 1) / 3) - figure.firstLayer) - x, figure.tileTop + (row - 1) % 3 * figure.partPitch - y,
                           figure.tileWidth, figure.tileHeight)
        }

        function speechOf(row: int, column: int): string {
            return row === 0 ? figure.view.holdings(column, figure.step, !figure.veiled)
                             : figure.view.describeMatrix(column, Math.floor((row - 1) / 3), (row - 1) % 3, figure.step)
        }

        function writeParts(reader: TextReader) {
            for (let gpu = 0; gpu < columns; ++gpu)
                reader.paragraph(speechOf(0, gpu))
        }

        columns: figure.gpus
        height: figure.cardBottom - y
        hint: qsTr("A column for each GPU. Down goes through the blocks that it holds.")
        name: qsTr("GPUs")
        objectName: "gpuBlocks"
        pickable: false
        rows: 1 + 3 * figure.view.layers
        visible: !figure.timed
        width: figure.width - x
        x: figure.labelWidth
        y: figure.cardTop
    }

    Probe {
        id: numbers

        readonly property int perGpu: figure.shownLayers * figure.side

        function placeOf(row: int, column: int): rect {
            const [across, down] = [figure.tileWidth / figure.side, figure.tileHeight / figure.side]
            return Qt.rect(figure.tileX(Math.floor(column / perGpu), Math.floor(column % perGpu / figure.side)) + column % figure.side * across - x,
                           Math.floor(row / figure.side) * figure.partPitch + row % figure.side * down, across, down)
        }

        function speechOf(row: int, column: int): string {
            const gpu = Math.min(figure.gpus - 1, Math.floor(column / perGpu))
            const shown = Math.min(figure.view.layers - 1, figure.firstLayer + Math.floor(column % perGpu / figure.side))
            return figure.view.cell(gpu, shown, Math.floor(row / figure.side), row % figure.side, column % figure.side, figure.step)
        }

        function writeParts(reader: TextReader) {
            figure.view.writeMatrices(reader, figure.step)
        }

        columns: figure.gpus * perGpu
        height: figure.cardBottom - figure.samplesHeight - y
        hint: qsTr("Weights, then gradients, then optimizer state. Each number comes with its working.")
        name: qsTr("Numbers")
        objectName: "cells"
        rows: 3 * figure.side
        visible: !figure.timed
        width: held.width
        x: held.x
        y: figure.tileTop
    }

    SampleRows {
        id: samples

        height: Math.max(0, figure.samplesHeight - Theme.gapTiny)
        left0: figure.labelWidth + figure.inset
        pitch: figure.pitch
        room: figure.pitch - figure.cardGap - 2 * figure.inset
        step: figure.step
        view: figure.view
        visible: figure.view.showsSamples && !figure.timed
        width: figure.width
        y: figure.cardBottom - figure.samplesHeight
    }

    Item {
        id: below

        readonly property string picked: timeline.picked || memory.picked
        // Plain replicas have no memory to show, so their slide compares the run with one that does not overlap.
        readonly property bool compares: figure.timed && figure.view.showsSamples && figure.view.withoutOverlap !== null

        height: timeline.height + (memory.visible ? memory.height : 0)
        visible: !figure.slide || figure.timed
        width: figure.width
        y: figure.timed ? Theme.gapSmall : legend.y - height - Theme.gapTiny

        Loader {
            id: before

            active: below.compares

            sourceComponent: Column {
                PanelTitle {
                    remark: figure.view.withoutOverlap.duration
                    title: qsTr("Without overlap")
                }

                StageLanes {
                    owner: figure
                    height: timeline.height - Theme.gap
                    labelWidth: timeline.labelWidth
                    labels: timeline.labels
                    name: qsTr("Timeline without overlap")
                    objectName: "waitingLanes"
                    ticks: []
                    view: figure.view.withoutOverlap
                    width: below.width
                }

                PanelTitle {
                    remark: figure.view.duration
                    title: qsTr("With overlap")
                }
            }
        }

        StageLanes {
            id: timeline

            owner: figure
            height: figure.timed ? Math.round((below.compares ? 0.42 : memory.visible ? 0.5 : 0.8) * figure.height) : Theme.px(62)
            labelWidth: Theme.px(figure.narrow ? 64 : 96)
            labels: [qsTr("Compute"), qsTr("Link")]
            width: below.width
            y: below.compares ? before.height : 0
        }

        MemoryCurve {
            id: memory

            owner: figure
            height: figure.timed ? Math.round(0.4 * figure.height) : Theme.px(figure.height >= Theme.px(480) ? 64 : 50)
            labelWidth: timeline.labelWidth
            // Without ZeRO the memory never changes.
            visible: !figure.view.showsSamples
            width: below.width
            y: timeline.height
        }
    }

    Legend {
        id: legend

        visible: !figure.timed
        x: figure.labelWidth

        LegendEntry { color: Theme.weights; meaning: qsTr("Kept") }
        LegendEntry { color: FigureColors.tileFills[Tone.Borrowed]; meaning: qsTr("Held for now") }
        LegendEntry { color: FigureColors.tileFills[Tone.Spent]; meaning: qsTr("Out of date") }
        LegendEntry { color: Theme.edge; mark: LegendEntry.Outline; meaning: qsTr("Not held") }
        LegendEntry {
            mark: LegendEntry.None
            term: qsTr("GPU 0: %L1 numbers").arg(figure.view.held[figure.step])
            meaning: qsTr("%L1 without ZeRO").arg(figure.view.withoutZero)
            visible: figure.slide && !figure.view.showsSamples
        }
    }
}

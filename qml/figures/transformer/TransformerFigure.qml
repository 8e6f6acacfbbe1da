import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One layer as one GPU sees it. A slide shows one sublayer at a time.
RunFigure {
    id: figure

    readonly property TransformerView view: run as TransformerView
    readonly property list<layerBand> bands: view.bands
    readonly property int shownBand: view.bandAt(step)
    readonly property bool bracketed: !slide && width >= Theme.px(1100)
    readonly property real streamX: Theme.px(bracketed ? 76 : 16)
    readonly property real gap: Theme.gapSmall
    // The bands' items that exist so far, in their order.
    property var made: []
    readonly property var shown: slide ? made.filter(band => band.row === shownBand) : made
    readonly property real weights: Array.from(bands).reduce((sum, band) => sum + weightOf(band), 0)
    readonly property real room: height - legend.height - gap * bands.length
    // The side of a square matrix. It grows with the room that a band has.
    readonly property real unit: slide ? Math.round(Math.max(Theme.px(36), Math.min(width / 16, height / 9.5))) : Math.round(Math.max(Theme.px(28), Math.min(width / 28, (offered / Math.max(2, weights) - Theme.px(90)) / 3.3)))
    readonly property real leastHeights: shown.reduce((sum, band) => sum + band.leastHeight, 0)
    // The room above a layer that does not fill the figure.
    readonly property real inset: slide ? 0 : Math.max(0, Math.round((room - made.reduce((sum, band) => sum + heightOf(band), 0)) / 2))

    function weightOf(band: layerBand): real {
        return band.thin ? 0.4 : 1
    }

    function heightOf(band: LayerBandView): real {
        return Math.round(band.leastHeight + Math.min(Theme.px(160), Math.max(0, room - leastHeights) * weightOf(band.look) / weights))
    }

    implicitHeight: leastHeights + gap * bands.length + legend.height
    picked: diagram.cursor < 0 || veiled ? "" : view.speechOf(bands[Math.floor(diagram.cursor / diagram.columns)].nodes[diagram.cursor % diagram.columns].number, view.flowsBack(step))

    Explorable {
        id: diagram

        function writeTo(reader: TextReader, level: int) {
            reader.heading(level, name)
            reader.paragraph(description)
            figure.made.forEach(band => partsBelow(band).forEach(part => reader.paragraph(part.speech)))
        }

        columns: Math.max(...rowLengths)
        description: figure.veiled ? "" : qsTr("%1: %2.").arg(figure.view.tokens.name).arg(figure.view.tokens.extent)
        exportable: false
        height: legend.y
        hint: qsTr("A row for each sublayer. Right follows the tokens through it.")
        name: qsTr("The layer")
        objectName: "layer"
        rowLengths: Array.from(figure.bands, band => band.nodes.length)
        rows: figure.bands.length
        width: figure.width

        Repeater {
            model: figure.bands.length

            onItemAdded: (index, band) => figure.made = [...figure.made, band].sort((one, other) => one.row - other.row)

            LayerBandView {
                id: band

                required property int index
                readonly property LayerBandView above: figure.slide ? null : figure.made[index - 1] ?? null
                readonly property bool last: figure.slide || index === figure.bands.length - 1
                // A slide cannot scroll, so there a band that is too large shrinks.
                readonly property real fit: figure.slide ? Math.min(1, figure.width / leastWidth, (diagram.height - figure.gap) / leastHeight) : 1

                cramped: figure.width < Theme.px(860)
                height: figure.slide ? (diagram.height - figure.gap) / fit : figure.heightOf(band)
                look: figure.bands[index]
                narrow: figure.width < Theme.px(figure.slide ? 700 : 1100)
                row: index
                scale: fit
                slide: figure.slide
                source: above ? Qt.point(above.afterNorm.x, above.afterNorm.y - above.height - figure.gap) : Qt.point(streamX + Theme.px(14), 0)
                step: figure.step
                streamOverhang: last ? 0 : figure.gap
                streamX: figure.streamX
                terse: figure.slide && narrow
                transformOrigin: Item.TopLeft
                travel: figure.travel
                unit: figure.unit
                veiled: figure.veiled
                view: figure.view
                visible: !figure.slide || index === (diagram.cursor < 0 ? figure.shownBand : Math.floor(diagram.cursor / diagram.columns))
                whole: diagram
                width: figure.slide ? Math.max(figure.width, leastWidth) : figure.width
                y: above ? above.y + above.height + figure.gap : figure.inset
                z: -index

                onMovedTo: node => figure.reached(node)

                Column {
                    id: streamTitle

                    spacing: 1
                    visible: (figure.slide || band.index === 0) && width >= Theme.px(90)
                    width: band.freeWidth - Theme.px(24)
                    x: band.streamX + Theme.px(18)
                    y: Theme.space(2)

                    Caption {
                        choices: [figure.view.tokens.name]
                        color: Theme.text
                        horizontalAlignment: Text.AlignLeft
                        size: Theme.proseSize
                        strong: true
                        width: streamTitle.width
                    }

                    Row {
                        spacing: Theme.gapSmall
                        visible: !band.isVeiled(0)

                        SliceView {
                            anchors.verticalCenter: parent.verticalCenter
                            height: Theme.px(9)
                            picture: figure.view.tokens
                            visible: streamTitle.width >= Theme.px(230)
                            width: Theme.px(56)
                        }

                        Caption {
                            choices: [figure.view.tokens.extent]
                            horizontalAlignment: Text.AlignLeft
                            width: streamTitle.width - x
                        }
                    }
                }
            }
        }
    }

    // A bracket that shows how often the layer repeats.
    Item {
        height: diagram.height - 2 * y - figure.gap
        visible: figure.bracketed
        width: Theme.px(44)
        y: figure.inset + Theme.px(22)

        Caption { choices: [qsTr("Embedding")]; horizontalAlignment: Text.AlignLeft; size: Theme.tinySize; width: figure.streamX - Theme.px(12); y: -height - Theme.gapTiny }
        Caption { choices: [qsTr("Output head"), qsTr("Output")]; horizontalAlignment: Text.AlignLeft; size: Theme.tinySize; width: figure.streamX - Theme.px(12); y: parent.height + Theme.gapTiny }

        Rectangle {
            border.color: Theme.edge
            border.width: Theme.line
            color: "transparent"
            height: parent.height
            radius: Theme.controlRadius
            width: Theme.px(20)
            x: parent.width / 2
        }

        Rectangle {
            color: Theme.surface
            height: parent.height
            width: Theme.px(12)
            x: parent.width / 2 + Theme.px(10)
        }

        Rectangle {
            anchors.fill: count
            anchors.margins: -Theme.gapTiny
            color: Theme.surface
        }

        Column {
            id: count

            anchors.centerIn: parent

            Label { anchors.horizontalCenter: parent.horizontalCenter; size: Theme.titleSize; strong: true; text: `× ${figure.view.layers}` }
            Note { anchors.horizontalCenter: parent.horizontalCenter; text: figure.view.layers === 1 ? qsTr("layer") : qsTr("layers") }
        }
    }

    LayerLegend {
        id: legend

        slide: figure.slide
        step: figure.step
        view: figure.view
    }
}

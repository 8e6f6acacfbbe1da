import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Every GPU's buffer before, now and after, and the chunks that travel in this round.
RunFigure {
    id: figure

    readonly property CollectiveView view: run as CollectiveView
    readonly property int gpus: view.gpus
    readonly property var parcels: Array.from(view.parcels(step))
    readonly property real side: gpus * Theme.px(gpus > 4 ? 26 : 36)
    readonly property bool flanked: !slide && width >= 2 * side + gpus * Theme.px(gpus > 4 ? 70 : 130) + Theme.px(90)
    readonly property real labelWidth: Theme.px(flanked ? 58 : 20)
    readonly property real left0: labelWidth + (flanked ? side + Theme.padding : 0)
    readonly property real pitch: (width - left0 - (flanked ? side + Theme.padding : 0) - Theme.gap) / gpus
    readonly property real gap: Math.max(Theme.px(26), Math.min(0.34 * pitch, Theme.px(84)))
    readonly property real cardWidth: pitch - gap
    readonly property real cardTop: (slide ? 0 : Theme.px(22)) + Theme.gap
    readonly property real tileTop: cardTop + Theme.px(24)
    readonly property real cardBottom: height - Theme.px(slide ? 26 : 34)
    readonly property real chunkPitch: (cardBottom - tileTop) / gpus
    readonly property bool captioned: chunkPitch >= (view.chunkSize + 1) * Theme.px(16) && cardWidth >= Theme.px(70)
    readonly property real chunkGap: captioned ? Theme.px(17) : Theme.gapTiny
    readonly property real chunkHeight: chunkPitch - chunkGap
    readonly property real inset: Math.min(Theme.px(6), cardWidth / 10)

    function cardX(gpu: int): real {
        return left0 + gpu * pitch + gap
    }

    function chunkY(chunk: int): real {
        return tileTop + chunk * chunkPitch + chunkHeight / 2
    }

    // The route from the sender's chunk to the gap before the receiver's. A ring wraps around over the top.
    function routeOf(sent: parcel): var {
        const [start, end] = [[cardX(sent.from) + cardWidth, chunkY(sent.chunk)], [cardX(sent.to) - gap / 2 - Theme.px(2), chunkY(sent.place)]]
        if (!view.isRing)
            return [[start[0] - cardWidth / 2, start[1]], end]
        const [right, top] = [start[0] + Theme.gapSmall, cardTop - Theme.gapSmall]
        return sent.to > sent.from ? [start, end] : [start, [right, start[1]], [right, top], [left0 + 2, top], [left0 + 2, end[1]], end]
    }

    function wireOf(sent: parcel): var {
        const route = routeOf(sent)
        return [...(view.isRing ? route.slice(0, -1) : route.slice(1)), [cardX(sent.to) + inset, chunkY(sent.place)]]
    }

    implicitHeight: Theme.px(96) + gpus * Math.max(Theme.px(20), view.chunkSize * Theme.px(18) + Theme.gapTiny)
    picked: now.picked

    Repeater {
        model: figure.view.chunkNames

        Caption {
            required property int index
            required property string modelData

            choices: [qsTr("Chunk %1").arg(modelData), modelData]
            horizontalAlignment: Text.AlignLeft
            width: figure.labelWidth - Theme.px(2)
            y: figure.chunkY(index) - height / 2
        }
    }

    Label {
        strong: true
        text: qsTr("Now")
        visible: !figure.slide
        x: figure.left0
    }

    Repeater {
        model: figure.flanked ? [0, figure.view.lastStep] : []

        Item {
            id: flank

            required property int modelData
            readonly property bool hidden: figure.veiled && modelData > 0

            height: figure.height
            width: figure.side
            x: modelData === 0 ? figure.labelWidth : figure.width - width

            Label {
                strong: true
                text: flank.modelData === 0 ? qsTr("Before") : qsTr("After")
            }

            Repeater {
                model: figure.gpus

                Rectangle {
                    id: column

                    required property int index

                    border.color: Theme.hairline
                    border.width: Theme.line
                    color: flank.hidden ? Theme.sunken : "transparent"
                    height: figure.cardBottom - y
                    radius: Theme.controlRadius
                    width: flank.width / figure.gpus - 2
                    x: index * flank.width / figure.gpus
                    y: figure.cardTop

                    Note {
                        height: Theme.px(24)
                        horizontalAlignment: Text.AlignHCenter
                        text: column.index
                        width: column.width
                    }

                    TileView {
                        groupGap: figure.chunkGap
                        groupRows: figure.view.chunkSize
                        height: figure.cardBottom - figure.tileTop
                        tile: figure.view.buffer(column.index, flank.modelData, false)
                        visible: !flank.hidden
                        width: column.width - 2 * x
                        x: 1
                        y: Theme.px(24)
                    }
                }
            }
        }
    }

    Repeater {
        model: figure.gpus

        Rectangle {
            id: card

            required property int index
            readonly property int sent: figure.view.sent(index, figure.step)
            readonly property int total: figure.view.sent(index, figure.view.lastStep)

            border.color: Theme.tp
            border.width: Theme.line
            color: "transparent"
            height: figure.cardBottom - y
            radius: Theme.nodeRadius
            width: figure.cardWidth
            x: figure.cardX(index)
            y: figure.cardTop

            Caption {
                choices: [qsTr("GPU %1").arg(card.index), `${card.index}`]
                color: Theme.text
                height: Theme.px(24)
                strong: true
                width: card.width - 2
            }

            TileView {
                font.pixelSize: card.width >= Theme.px(96) && figure.chunkHeight >= figure.view.chunkSize * Theme.px(20) && !figure.slide ? Theme.proseSize : Theme.noteSize
                groupGap: figure.chunkGap
                groupRows: figure.view.chunkSize
                height: figure.cardBottom - figure.tileTop
                // Show the previous step's buffer until the moving chunk arrives.
                tile: !figure.arrived ? figure.view.buffer(card.index, figure.step - 1, false) : figure.view.buffer(card.index, figure.step, card.width >= Theme.px(92))
                width: card.width - 2 * x
                x: figure.inset
                y: Theme.px(24)
            }

            Repeater {
                model: figure.captioned ? figure.gpus : 0

                Caption {
                    required property int index

                    choices: [figure.view.origin(card.index, index, figure.step)]
                    height: figure.chunkGap
                    size: Theme.tinySize
                    width: card.width
                    y: figure.chunkY(index) + figure.chunkHeight / 2 - card.y - 1
                }
            }

            Rectangle {
                color: Theme.sunken
                height: Theme.px(6)
                radius: height / 2
                visible: !figure.slide && !figure.veiled
                width: card.width
                y: card.height + Theme.px(7)

                Rectangle {
                    color: Theme.compute
                    height: parent.height
                    radius: parent.radius
                    width: parent.width * card.sent / Math.max(1, card.total)
                }
            }

            Caption {
                anchors.horizontalCenter: parent.horizontalCenter
                choices: [...(figure.veiled ? [] : [qsTr("%L1 of %L2 sent").arg(card.sent).arg(card.total)]), qsTr("%L1 sent").arg(card.sent), `${card.sent}`]
                color: Theme.text
                width: figure.pitch - Theme.gapTiny
                y: figure.height - card.y - height
            }
        }
    }

    Wires {
        routes: figure.parcels.filter(sent => !sent.watched).map(figure.wireOf)
    }

    Wires {
        color: Theme.tp
        routes: figure.parcels.filter(sent => sent.watched).map(figure.wireOf)
    }

    Repeater {
        model: figure.parcels.length

        Packet {
            id: box

            required property int index
            readonly property parcel sent: figure.parcels[Math.min(index, figure.parcels.length - 1)] ?? figure.view.noParcel
            readonly property var route: figure.routeOf(sent)

            at: figure.along(route, figure.travel)
            border.color: sent.watched ? color : Theme.edge
            color: sent.watched ? Theme.ground(Theme.tp) : Theme.surface
            height: numbers.visible ? numbers.height + Theme.px(2) : width
            radius: Theme.controlRadius
            width: numbers.visible ? Math.min(figure.gap - Theme.px(12), Theme.px(36)) : Theme.px(12)

            Note {
                id: numbers

                anchors.centerIn: parent
                color: box.sent.watched ? Theme.actionText : Theme.text
                horizontalAlignment: Text.AlignHCenter
                strong: true
                text: box.sent.numbers
                visible: implicitWidth <= figure.gap - Theme.px(14)
            }
        }
    }

    Probe {
        id: now

        function placeOf(row: int, column: int): rect {
            if (row === 0)
                return Qt.rect(figure.cardX(column) - x, figure.cardTop - y, figure.cardWidth, Theme.px(24))
            const [chunk, height] = [Math.floor((row - 1) / figure.view.chunkSize), figure.chunkHeight / figure.view.chunkSize]
            return Qt.rect(figure.cardX(column) + figure.inset - x, figure.tileTop + chunk * figure.chunkPitch + (row - 1) % figure.view.chunkSize * height - y,
                           figure.cardWidth - 2 * figure.inset, height)
        }

        function speechOf(row: int, column: int): string {
            return row === 0 ? figure.view.holdings(column, figure.step, false) : figure.view.cell(column, row - 1, figure.step)
        }

        function writeParts(reader: TextReader) {
            const gpus = Array.from({ length: columns }, (unused, gpu) => gpu)
            const chunks = Array.from({ length: rows - 1 }, (unused, row) => figure.view.chunkNames[Math.floor(row / figure.view.chunkSize)])
            reader.table(name, [qsTr("Chunk"), ...chunks], gpus.map(gpu => qsTr("GPU %1").arg(gpu)),
                         gpus.reduce((cells, gpu) => cells.concat(Array.from(figure.view.buffer(gpu, figure.step, false).texts)), []))
            gpus.forEach(gpu => reader.paragraph(speechOf(0, gpu)))
        }

        columns: figure.gpus
        height: figure.cardBottom - y
        hint: qsTr("A column for each GPU. Down goes through its numbers.")
        name: qsTr("Buffers")
        objectName: "buffers"
        rows: 1 + figure.gpus * figure.view.chunkSize
        width: figure.gpus * figure.pitch - figure.gap
        x: figure.cardX(0)
        y: figure.cardTop
    }
}

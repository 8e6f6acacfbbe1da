import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Plots
import Shardwise.Theme
import Shardwise.ViewModels

// Compute against communication for a real layer, on 1, 2, 4 and 8 GPUs.
Region {
    id: card

    required property ScalingViewModel scaling
    // The GPU count whose bar is highlighted.
    property int gpus
    // Whether the bars stretch to fill the card's height.
    property bool spread: false
    readonly property bool exportable: true
    readonly property string description: chart.description
    readonly property list<timeBar> bars: scaling.bars

    signal said(string sentence)

    implicitHeight: chart.y + 4 * Theme.px(16) + 2 + legend.height + Theme.space(6)
    implicitWidth: Theme.px(392)
    name: qsTr("Modelled time of a layer")

    Card {
        anchors.fill: parent
    }

    RowLayout {
        id: header

        width: card.width - 2 * x
        x: Theme.gutter
        y: Theme.gapSmall

        ColumnLayout {
            spacing: 0

            Label {
                strong: true
                text: card.name
            }

            Note {
                size: Theme.tinySize
                text: card.scaling.subject
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
        }

        Segmented {
            chipHeight: Theme.px(24)
            chipPadding: 0
            currentIndex: card.scaling.linkIndex
            labels: card.scaling.links
            objectName: "link"
            title: qsTr("Link")
            titled: false
            visible: card.bars.length > 0
            Layout.fillWidth: false
            onChosen: index => {
                card.scaling.linkIndex = index
                card.said(card.scaling.verdict)
            }
        }
    }

    Explorable {
        id: chart

        readonly property int rowHeight: card.spread ? (card.height - y - legend.height - Theme.gap) / 4 : Theme.px(16)
        readonly property int barsX: Theme.px(52)
        readonly property real barsWidth: width - barsX - Theme.px(Array.from(card.bars).some(bar => bar.slower) ? 164 : 124)

        description: `${card.scaling.subject}. ${card.scaling.verdict}`
        height: 4 * rowHeight
        name: qsTr("Compute and communication")
        objectName: "timing"
        rows: card.bars.length
        width: header.width
        x: header.x
        y: header.y + header.height + Theme.gapTiny

        Repeater {
            model: chart.rows

            Part {
                id: row

                required property int index
                readonly property timeBar bar: card.bars[index]
                readonly property bool marked: bar.gpus === card.gpus

                height: chart.rowHeight
                position: index
                radius: Theme.barRadius
                speech: bar.speech
                whole: chart
                width: chart.width
                y: index * height

                Rectangle {
                    anchors.fill: parent
                    anchors.leftMargin: -Theme.space(6)
                    anchors.rightMargin: -Theme.space(6)
                    color: Theme.sunken
                    radius: Theme.barRadius
                    visible: row.marked
                }

                Note {
                    color: row.marked ? Theme.text : Theme.muted
                    height: row.height
                    strong: row.marked
                    text: row.bar.label
                }

                Note {
                    color: row.bar.slower ? Theme.no : row.marked ? Theme.text : Theme.muted
                    height: row.height
                    size: Theme.tinySize
                    strong: row.marked
                    text: row.bar.slower ? qsTr("%1, slower").arg(row.bar.sum) : row.bar.sum
                    x: chart.barsX + (row.bar.compute + row.bar.communication) * chart.barsWidth + Theme.space(6)
                }
            }
        }

        StackedBars {
            height: chart.height
            parts: [{ color: Theme.compute, values: Array.from(card.bars, bar => bar.compute) },
                    { color: Theme.tp, values: Array.from(card.bars, bar => bar.communication) }]
            width: chart.barsWidth
            x: chart.barsX
        }
    }

    Flow {
        id: legend

        width: header.width
        x: header.x
        y: chart.y + chart.height + 2

        LegendEntry {
            color: Theme.compute
            meaning: qsTr("Compute")
        }

        LegendEntry {
            color: Theme.tp
            meaning: qsTr("Communication")
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// What one GPU stores, keeps and sends for the layer, and what limits the step.
Region {
    id: card

    required property SimulateViewModel simulate
    // It is null for a moment when another topic takes over.
    readonly property TransformerView view: simulate.view as TransformerView
    readonly property var totals: Array.from(view?.totals ?? [])
    readonly property int step: simulate.player.step
    readonly property bool abreast: width >= amounts.implicitWidth + Theme.px(170) + 3 * Theme.gutter

    implicitHeight: Math.max(sums.y + sums.height, limit.y + Theme.px(68)) + Theme.gapSmall
    name: qsTr("This GPU, this layer")

    Card {
        anchors.fill: parent
    }

    Readout {
        id: sums

        speech: card.totals.map(total => qsTr("%1: %2, %3.").arg(total.name).arg(total.amount).arg(total.remark)).join(" ")
        width: Math.min(amounts.implicitWidth, card.width - 2 * x)
        x: Theme.gutter
        y: Theme.gapSmall + Theme.gapTiny

        Grid {
            id: amounts

            columnSpacing: card.width >= Theme.px(640) ? Theme.padding : Theme.gutter
            columns: card.width >= Theme.px(400) ? 3 : 1
            rowSpacing: Theme.gapTiny

            Repeater {
                model: card.totals

                Column {
                    id: column

                    required property layerTotal modelData

                    Label { font.weight: Font.Medium; size: Theme.noteSize; text: column.modelData.name }
                    Label { size: Theme.figureSize; strong: true; text: column.modelData.amount }
                    Note { text: column.modelData.remark }
                }
            }
        }
    }

    Rectangle {
        color: Theme.hairline
        height: card.height - 2 * y
        visible: card.abreast
        width: Theme.line
        x: limit.x - Theme.gutter
        y: Theme.gapSmall
    }

    Readout {
        id: limit

        objectName: "limit"
        speech: card.view?.limitSpeech(card.step) ?? ""
        width: card.width - x - Theme.gutter
        x: card.abreast ? Math.max(sums.x + sums.width + 2 * Theme.gutter, card.width - Theme.px(320)) : Theme.gutter
        y: card.abreast ? Theme.gapSmall : sums.y + sums.height + Theme.gapSmall

        MeasureBars {
            names: segments.map(bar => bar.label)
            segments: Array.from(card.view?.limits(card.step) ?? [])
            title: card.view?.limitTitle(card.step) ?? ""
            Layout.fillWidth: true
        }
    }
}

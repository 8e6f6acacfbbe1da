import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A few large numbers side by side, spoken as one item. The first is the memory.
Readout {
    id: readout

    required property list<answerFigure> figures
    property bool fits: true
    property list<real> shares: [0.22, 0.29, 0.22, 0.27]
    readonly property int columns: width >= Theme.px(680) ? 4 : width >= Theme.px(400) ? 2 : 1

    Grid {
        columns: readout.columns
        rowSpacing: Theme.gap

        Repeater {
            model: readout.figures

            Item {
                id: cell

                required property int index
                required property answerFigure modelData

                height: words.height
                width: Math.floor(readout.width * (readout.columns === 4 ? readout.shares[index] : 1 / readout.columns))

                Rectangle {
                    color: Theme.hairline
                    height: parent.height
                    visible: words.x > 0
                    width: Theme.line
                }

                Column {
                    id: words

                    width: cell.width - x - Theme.gapTiny
                    x: cell.index % readout.columns > 0 ? Theme.gutter : 0

                    Label {
                        color: Theme.muted
                        text: cell.modelData.label
                        width: words.width
                        wrapMode: Text.Wrap
                    }

                    Flow {
                        spacing: Theme.px(5)
                        width: words.width

                        Label {
                            id: number

                            color: readout.fits ? Theme.text : cell.index === 0 ? Theme.no : Theme.muted
                            size: readout.width < Theme.px(860) ? Theme.figureSize : Theme.resultSize
                            strong: true
                            text: cell.modelData.value
                        }

                        Label {
                            color: Theme.muted
                            text: cell.modelData.unit
                            topPadding: number.width + implicitWidth + parent.spacing > words.width ? 0 : 0.97 * (number.size - size)
                        }
                    }

                    Label {
                        color: Theme.muted
                        text: cell.modelData.remark
                        width: words.width
                        wrapMode: Text.Wrap
                    }
                }
            }
        }
    }
}

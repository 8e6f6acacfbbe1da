import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The scores that each GPU computes per round, compared with the busiest GPU under the other token order.
Readout {
    id: bars

    required property RunFigure owner
    readonly property ContextView view: owner.run as ContextView
    readonly property real labelWidth: Theme.px(48)
    readonly property real unit: (width - labelWidth - Theme.px(28)) / Math.max(view.mostScores, view.rivalScores)
    readonly property real pitch: Math.min(Theme.px(56), (height - heading.height - Theme.px(34)) / view.gpus)

    objectName: "work"
    speech: owner.veiled ? owner.hiddenWords : view.verdict()

    Item {
        Layout.fillWidth: true

        PanelTitle {
            id: heading

            remark: qsTr("scores on each GPU")
            title: qsTr("Work")
        }

        Repeater {
            model: bars.view.gpus

            Item {
                id: row

                required property int index
                readonly property var work: Array.from(bars.view.work(index)).slice(0, bars.owner.veiled ? bars.owner.step : undefined)

                function before(round: int): int {
                    return work.slice(0, round).reduce((sum, scores) => sum + scores, 0)
                }

                height: bars.pitch
                y: heading.height + index * height

                Caption {
                    choices: [qsTr("GPU %1").arg(row.index), `${row.index}`]
                    height: row.height
                    horizontalAlignment: Text.AlignLeft
                    width: bars.labelWidth - 2
                }

                Repeater {
                    model: row.work.length

                    Rectangle {
                        required property int index
                        readonly property int ahead: index + 1 - bars.owner.step

                        border.color: ahead === 0 ? Theme.cp : Theme.edge
                        border.width: ahead < 0 ? 0 : Theme.line
                        color: ahead > 0 ? Theme.surface : ahead === 0 ? FigureColors.tileFills[Tone.Scored] : FigureColors.forward
                        height: 0.72 * row.height
                        radius: Theme.barRadius
                        visible: width > 0
                        width: (row.work[index] ?? 0) * bars.unit - 1
                        x: bars.labelWidth + row.before(index) * bars.unit
                        y: 0.14 * row.height
                    }
                }

                Note {
                    color: Theme.text
                    height: row.height
                    strong: true
                    text: row.before(row.work.length)
                    x: bars.width - width
                }
            }
        }

        Rectangle {
            color: Theme.text
            height: bars.view.gpus * bars.pitch
            visible: rivalry.visible
            width: Theme.boldLine
            x: bars.labelWidth + bars.view.rivalScores * bars.unit - width / 2
            y: heading.height
        }

        Note {
            id: rivalry

            text: bars.view.rivalry
            visible: bars.view.rivalScores > 0 && !bars.owner.veiled
            width: bars.width
            wrapMode: Text.Wrap
            y: heading.height + bars.view.gpus * bars.pitch + 2
        }
    }
}

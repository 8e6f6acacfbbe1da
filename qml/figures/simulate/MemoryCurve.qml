import QtQuick
import QtQuick.Shapes
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The weights, gradients and optimizer state on GPU 0 over time, on the scale of the lanes above it.
Probe {
    id: curve

    required property RunFigure owner
    property real labelWidth
    readonly property ZeroView view: owner.run as ZeroView
    readonly property list<int> held: view.held
    readonly property list<int> kept: view.kept
    readonly property list<int> turns: view.turns
    readonly property real end: view.timeAt(view.lastStep)
    readonly property real unit: (plot.height - 1) / view.withoutZero
    readonly property string outline: `M 0,${plot.height} ${Array.from(held, (numbers, step) => `L ${view.timeAt(step) * plot.width},${plot.height - numbers * unit}`).join(" ")} V ${plot.height}`

    component Area: Drawing {
        id: area

        property string path
        property color fill
        property color edge: "transparent"

        ShapePath {
            fillColor: area.fill
            strokeColor: area.edge
            strokeWidth: Theme.line

            PathSvg { path: area.path }
        }
    }

    function placeOf(row: int, column: int): rect {
        const [from, to] = [view.timeAt(turns[column]), column + 1 < columns ? view.timeAt(turns[column + 1]) : end]
        const width = Math.max(Theme.gapTiny, (to - from) * plot.width)
        return Qt.rect(plot.x + Math.min(from * plot.width, plot.width - width), plot.y, width, plot.height)
    }

    function speechOf(row: int, column: int): string {
        return owner.veiled && turns[column] > owner.step ? owner.hiddenWords : view.describeTurn(turns[column])
    }

    columns: turns.length
    description: status.choices[1]
    hint: qsTr("Right goes to each change.")
    name: qsTr("Memory over time")
    objectName: "memoryCurve"

    Caption {
        choices: [qsTr("Memory")]
        color: Theme.text
        horizontalAlignment: Text.AlignLeft
        strong: true
        width: curve.labelWidth - 2
        y: (curve.height - height) / 2
    }

    Caption {
        id: status

        readonly property string now: qsTr("GPU 0 holds %L1 numbers.").arg(curve.held[curve.owner.step])
        readonly property string peak: curve.owner.veiled ? "" : qsTr("Its peak is %L1.").arg(Math.max(...curve.held))
        readonly property string line: qsTr("The line marks the %L1 of a GPU without ZeRO.").arg(curve.view.withoutZero)

        choices: [`${now} ${peak} ${line}`, `${now} ${peak}`, now]
        horizontalAlignment: Text.AlignLeft
        width: plot.width
        x: plot.x
        y: Theme.px(2)
    }

    Item {
        id: plot

        height: curve.height - y
        width: curve.width - x
        x: curve.labelWidth
        y: Theme.px(19)

        Area {
            anchors.fill: parent
            fill: Theme.tint(Theme.zero)
            path: curve.outline
            visible: !curve.owner.veiled
        }

        // The curve is drawn once and clipped at the playhead.
        Item {
            clip: true
            height: plot.height
            width: Math.round(curve.view.timeAt(curve.owner.step) * plot.width)

            Area {
                edge: Theme.zero
                fill: FigureColors.soft(Theme.zero)
                height: plot.height
                path: curve.outline
                width: plot.width
            }
        }

        Repeater {
            model: 3

            Rectangle {
                required property int index

                color: FigureColors.tileFills[Tone.Weights + index]
                height: curve.kept[index] * curve.unit
                opacity: 0.9
                width: curve.end * plot.width
                y: plot.height - Array.from(curve.kept).slice(0, index + 1).reduce((sum, numbers) => sum + numbers, 0) * curve.unit
            }
        }

        Rectangle {
            color: Theme.edge
            height: Theme.line
            width: plot.width
        }
    }
}

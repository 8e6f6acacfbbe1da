import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// What each GPU holds under the student's program, with whatever went wrong marked, and under that the lanes.
RunFigure {
    id: figure

    readonly property BuildView view: run as BuildView

    implicitHeight: plan.flowTop + plan.flowHeight + plan.leastBand + Theme.gapSmall + timeline.height
    picked: held.picked || timeline.picked

    BuildGeometry {
        id: plan

        boxHeight: timeline.y - Theme.gapSmall
        view: figure.view
        width: figure.width
    }

    Repeater {
        model: 2 + 2 * plan.down

        Item {
            id: label

            required property int index
            readonly property int kind: index < 2 ? index : 2 + index % 2
            readonly property rect tile: plan.tileAt(Math.floor((index - 2) / 2) * plan.across, index % 2)

            height: index < 2 ? plan.flowHeight / 2 : tile.height
            width: plan.labelWidth
            y: index < 2 ? plan.flowTop + index * height : tile.y

            Caption {
                readonly property string name: [qsTr("Activations"), qsTr("Errors"), qsTr("Weights"), qsTr("Gradients")][label.kind]

                choices: [name, name[0]]
                color: Theme.text
                height: label.height
                horizontalAlignment: Text.AlignLeft
                strong: label.kind >= 2
                width: label.width - Theme.gapTiny
            }
        }
    }

    Repeater {
        model: figure.view.gpus

        GpuBox {
            geometry: plan
            step: figure.step
            visited: held.cell.y > 0 ? Math.floor((held.cell.y - 1) / 2) : -1
            x: plan.labelWidth + index * plan.pitch
        }
    }

    Probe {
        id: held

        function placeOf(row: int, column: int): rect {
            const slot = Math.floor((row - 1) / 2) % plan.shown
            const place = row === 0 ? Qt.rect(0, 0, plan.pitch - plan.gap, plan.flowTop + plan.flowHeight) : plan.tileAt(slot, (row - 1) % 2)
            return Qt.rect(column * plan.pitch + place.x, place.y, place.width, place.height)
        }

        function speechOf(row: int, column: int): string {
            return row === 0 ? figure.view.holdings(column, figure.step, true)
                             : figure.view.describeMarked(column, figure.view.layerOn(column, Math.floor((row - 1) / 2)), (row - 1) % 2, figure.step)
        }

        function writeParts(reader: TextReader) {
            for (let gpu = 0; gpu < columns; ++gpu)
                reader.paragraph(speechOf(0, gpu))
            figure.view.writeMatrices(reader, figure.step)
        }

        columns: figure.view.gpus
        height: plan.boxHeight
        hint: qsTr("A column for each GPU. Down goes through the blocks that it holds.")
        name: qsTr("GPUs")
        objectName: "gpuBlocks"
        pickable: false
        rows: 1 + 2 * figure.view.layersEach
        width: figure.width - x
        x: plan.labelWidth
    }

    StageLanes {
        id: timeline

        owner: figure
        height: Theme.px(16) + Math.min(Theme.px(150), rows * Theme.px(rows > 2 ? 22 : 24))
        labelWidth: Math.max(plan.labelWidth, Theme.px(64))
        labels: figure.view.laneNames
        linked: figure.view.showsLinks
        // The goal's label takes the place of those near it.
        ticks: Array.from(figure.view.ticks).filter(tick => figure.view.goalShare < 0 || Math.abs((figure.view.goalShare - tick.share) * (width - labelWidth) - goal.width / 2) > goal.width / 2 + Theme.gutter)
        width: figure.width
        y: figure.height - height

        DashedBox {
            color: Theme.text
            height: timeline.height - Theme.px(12)
            visible: figure.view.goalShare >= 0
            width: 1
            x: timeline.labelWidth + figure.view.goalShare * (timeline.width - timeline.labelWidth) - 1
            y: -Theme.px(4)

            Note {
                id: goal

                anchors.right: parent.right
                color: Theme.text
                size: Theme.tinySize
                strong: true
                text: figure.view.goalLabel
                y: parent.height + Theme.px(2)
            }
        }
    }

    // The key to the marks, which stands beside the heading above the figure.
    Row {
        spacing: Theme.px(6)
        visible: !figure.slide && !plan.narrow && figure.step === figure.view.lastStep && figure.view.markMeaning !== ""
        x: figure.width - width
        y: -height - Theme.gapSmall

        TileView {
            height: Theme.px(15)
            tile: figure.view.markSample
            width: Theme.px(22)
        }

        Note {
            text: figure.view.markMeaning
        }
    }
}

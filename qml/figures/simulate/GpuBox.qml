import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One GPU of a BuildFigure.
Rectangle {
    id: box

    required property BuildGeometry geometry
    required property int step
    // The layer that the keyboard's cursor is on, or -1.
    required property int visited
    required property int index
    readonly property BuildView view: geometry.view
    readonly property gpuNote note: view.noteOn(index, step)
    // The first of the layers that are shown, among this GPU's.
    readonly property int first: geometry.shown * Math.floor((visited >= 0 ? visited : view.focusOn(index, step)) / geometry.shown)

    border.color: note.alarming ? Theme.no : Theme.edge
    border.width: note.alarming ? Theme.boldLine : Theme.line
    color: "transparent"
    height: geometry.flowTop + geometry.flowHeight + geometry.down * geometry.band + geometry.inset
    radius: Theme.nodeRadius
    width: geometry.pitch - geometry.gap

    Caption {
        id: name

        choices: box.view.namesOf(box.index)
        color: Theme.text
        height: box.geometry.flowTop
        horizontalAlignment: Text.AlignLeft
        strong: true
        width: box.width >= Theme.px(100) ? 0.5 * box.width : box.width - x
        x: box.geometry.inset + 1
    }

    Caption {
        choices: box.note.choices
        color: box.note.alarming ? Theme.no : Theme.muted
        height: name.height
        horizontalAlignment: Text.AlignRight
        strong: box.note.alarming
        width: box.width - x - name.x
        x: name.x + name.contentWidth + Theme.gapTiny
    }

    TileView {
        height: box.geometry.flowHeight
        tile: box.view.flow(box.index, box.step)
        width: box.width - 2 * x
        x: box.geometry.inset
        y: box.geometry.flowTop
    }

    Repeater {
        model: box.geometry.shown

        Item {
            id: slot

            required property int index
            readonly property int own: box.view.layerOn(box.index, box.first + index)
            readonly property rect weights: box.geometry.tileAt(index, 0)
            readonly property spotlight lit: box.view.spotlight(box.step)
            readonly property bool inPlay: lit.layer === own

            visible: box.first + index < box.view.layersEach

            Caption {
                choices: [qsTr("Layer %1").arg(slot.own + 1), `${slot.own + 1}`]
                color: slot.inPlay ? Theme.text : Theme.muted
                height: box.geometry.captionHeight
                strong: slot.inPlay
                width: slot.weights.width
                x: slot.weights.x
                y: slot.weights.y - height
            }

            Repeater {
                model: 2

                TileView {
                    id: cells

                    required property int index
                    readonly property rect place: box.geometry.tileAt(slot.index, index)

                    height: place.height
                    tile: box.view.marked(box.index, slot.own, index, box.step)
                    width: place.width
                    x: place.x
                    y: place.y

                    Rectangle {
                        anchors.fill: parent
                        anchors.margins: -Theme.boldLine
                        border.color: slot.lit.transfer !== "" ? Theme.colorOf(slot.lit.hue) : Theme.text
                        border.width: Theme.boldLine
                        color: "transparent"
                        radius: Theme.controlRadius
                        visible: slot.inPlay && slot.lit.matrixInUse && slot.lit.part === cells.index
                    }
                }
            }

            Label {
                color: text === "=" ? Theme.muted : Theme.no
                height: slot.weights.height
                horizontalAlignment: Text.AlignHCenter
                size: Theme.titleSize
                strong: text !== "="
                text: box.view.relation(box.index, slot.own, box.step)
                visible: box.geometry.across === 1 && box.view.gpus <= 4
                width: box.geometry.gap
                x: box.width
                y: slot.weights.y
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Under the figure: the picked cell's sum, what Megatron-LM calls the split, and the figure's buttons.
Item {
    id: footer

    required property TensorPass pass
    property bool numbersShown: true
    property alias tools: toolRow.data
    readonly property string equation: pass.tables.equation
    readonly property bool checked: equation === "" && pass.player.phase === PassPlayer.Done
    readonly property string hint: !numbersShown ? qsTr("Blue is positive and grey negative. Pick a cell for its number and its sum.")
        : pass.veil !== TensorPass.NoVeil ? qsTr("The pass plays once you have answered.") : pass.gpus === 1 ? qsTr("Pick a cell to see its sum, or to change it.")
        : qsTr("Pick a cell to see its sum, or to change it. Click a GPU's name, or press Ctrl+G, to watch that GPU alone.")
    readonly property bool oneLine: width > Theme.px(860)

    signal ringRequested
    signal orderRequested

    height: lower.y + lower.height + Theme.gapSmall

    Divider {
        width: parent.width
    }

    RowLayout {
        id: upper

        height: Math.max(Theme.px(28), implicitHeight)
        spacing: Theme.gapSmall
        width: footer.width - 2 * x
        x: Theme.margin
        y: Theme.space(6)

        Icon {
            color: Theme.yes
            name: "check"
            visible: footer.checked
            weight: 2.2
        }

        Label {
            color: footer.equation !== "" || footer.checked ? Theme.text : Theme.muted
            objectName: "equation"
            size: Theme.titleSize
            text: footer.equation || (footer.checked ? footer.pass.comparison : footer.hint)
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        Row {
            spacing: Theme.gapTiny
            visible: footer.pass.tables.editing

            Repeater {
                model: 2

                // These buttons leave the focus on the cell. Keyboard users type the digits there instead.
                Button {
                    required property int index

                    implicitHeight: Theme.px(26)
                    focusPolicy: Qt.NoFocus
                    iconName: index === 0 ? "minus" : "plus"
                    objectName: iconName
                    text: index === 0 ? qsTr("Subtract 1") : qsTr("Add 1")

                    Accessible.ignored: true
                    onTriggered: footer.pass.nudge(2 * index - 1)
                }
            }
        }
    }

    Item {
        id: lower

        height: Math.max(note.height, buttons.y + buttons.height)
        width: upper.width
        x: upper.x
        y: upper.y + upper.height + 2

        Readout {
            id: note

            speech: footer.pass.megatronNote
            width: footer.oneLine ? buttons.x - Theme.gap : lower.width

            Note {
                text: note.speech
                wrapMode: Text.Wrap
                Layout.fillWidth: true
                Layout.minimumHeight: Theme.px(26)
            }
        }

        Flow {
            id: buttons

            spacing: Theme.gapSmall
            width: footer.oneLine ? toolRow.width + (order.visible ? order.width + spacing : 0) + (ring.visible ? ring.width + spacing : 0) + 1 : lower.width
            x: lower.width - width
            y: footer.oneLine ? 0 : note.height + Theme.gapTiny

            Button {
                id: order

                implicitHeight: Theme.px(26)
                objectName: "order"
                text: qsTr("Why this order?")
                visible: footer.pass.split === TensorPass.Mlp && footer.pass.veil === TensorPass.NoVeil
                onTriggered: footer.orderRequested()
            }

            Button {
                id: ring

                implicitHeight: Theme.px(26)
                objectName: "ring"
                text: qsTr("Open the all-reduce")
                visible: footer.pass.hasRing
                onTriggered: footer.ringRequested()
            }

            Row {
                id: toolRow

                spacing: Theme.gapSmall

                Toggle {
                    height: Theme.px(26)
                    objectName: "labels"
                    on: footer.pass.labels
                    text: qsTr("GPU labels")
                    onClicked: footer.pass.toggleLabels()
                }
            }
        }
    }
}

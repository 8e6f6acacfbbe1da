import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme

// One GPU, with what each part of its memory is for.
DiagramFigure {
    id: figure

    // The parts of the memory, in the order drawn from top to bottom.
    readonly property var entries: [
        { label: qsTr("Kept back"), amount: diagram.reservedMemory, color: Theme.activations, meaning: qsTr("For activations and buffers") },
        { label: qsTr("Free"), amount: diagram.freeMemory, color: Theme.sunken, meaning: qsTr("Room for a larger model") },
        entry(2, qsTr("Adam's two averages and a precise copy of the weights")),
        entry(1, qsTr("How each weight should change")),
        entry(0, qsTr("The model itself"))
    ]

    function entry(index: int, meaning: string): var {
        const part = diagram.held[index]
        return { label: part.label, amount: part.amount, color: Theme.colorOf(part.hue), meaning: meaning }
    }

    implicitHeight: list.implicitHeight
    name: qsTr("Diagram of one GPU")
    rows: entries.length

    Tank {
        id: tank

        border.color: Theme.edge
        color: Theme.sunken
        diagram: figure.diagram
        height: parent.height
        width: Math.round(parent.width * 0.36)

        Note {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("%1 usable").arg(figure.diagram.limit)
            visible: y + height + Theme.gapTiny < tank.levelY
            y: tank.limitY + Theme.gapTiny
        }
    }

    ColumnLayout {
        id: list

        height: parent.height
        spacing: 0
        width: parent.width - x
        x: tank.width + Theme.padding

        Repeater {
            model: figure.entries.length
            objectName: "constant"

            Part {
                id: row

                required property int index
                readonly property var facts: figure.entries[index]

                implicitHeight: cells.implicitHeight + Theme.gapSmall
                position: index
                speech: qsTr("%1, %2 GiB: %3.").arg(facts.label).arg(facts.amount).arg(facts.meaning)
                whole: figure
                Layout.fillHeight: true
                Layout.fillWidth: true

                Divider {
                    visible: row.index > 0
                    width: parent.width
                }

                RowLayout {
                    id: cells

                    anchors.verticalCenter: parent.verticalCenter
                    spacing: Theme.gap
                    width: parent.width

                    Swatch {
                        implicitWidth: Theme.px(14)
                        border.color: Theme.edge
                        border.width: row.index === 1 ? Theme.line : 0
                        color: row.facts.color
                    }

                    ColumnLayout {
                        spacing: 1

                        Label {
                            strong: true
                            text: row.facts.label
                        }

                        Note {
                            text: row.facts.meaning
                            wrapMode: Text.Wrap
                            Layout.fillWidth: true
                        }
                    }

                    Quantity {
                        size: Theme.titleSize
                        unit: qsTr("GiB")
                        value: row.facts.amount
                    }
                }
            }
        }
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Two bars for each GPU count: the time to finish and the cost. It requests the searches that it needs.
Explorable {
    id: figure

    required property scalingTable table
    required property PlanSearch search
    readonly property list<scalingRow> lines: table.rows
    readonly property real timeStart: Theme.px(56)
    readonly property real costStart: timeStart + 0.54 * (width - timeStart)
    readonly property int rowHeight: Math.max(Theme.px(22), Math.min(Theme.px(48), (height - header.height - note.height - Theme.gapSmall) / Math.max(1, rows)))

    component Measure: Item {
        id: measure

        property real share
        property color color
        property alias text: amount.text
        property alias strong: amount.strong

        height: parent.height

        Rectangle {
            id: length

            anchors.verticalCenter: parent.verticalCenter
            color: measure.color
            height: 0.56 * measure.height
            radius: Theme.barRadius
            width: measure.share > 0 ? Math.max(2, measure.share * (measure.width - Theme.px(88))) : 0
        }

        Label {
            id: amount

            color: measure.share > 0 ? Theme.text : Theme.no
            height: measure.height
            x: length.width + (length.width > 0 ? Theme.space(6) : 0)
        }
    }

    function writeParts(reader: TextReader) {
        const all = Array.from(lines)
        reader.table(name, [qsTr("GPUs"), qsTr("Time to finish"), table.costTitle], all.map(line => line.gpus), all.reduce((cells, line) => cells.concat(line.time, line.cost), []))
    }

    description: table.description
    implicitHeight: header.height + Math.max(6, rows) * Theme.px(22) + Theme.gapSmall + note.height
    name: qsTr("Time and cost by GPU count")
    objectName: "scaling"
    rows: lines.length

    Component.onCompleted: search.scaleOut()

    Connections {
        function onStateChanged() {
            figure.search.scaleOut()
        }

        target: figure.search
    }

    Item {
        id: header

        height: Theme.px(22)
        visible: figure.rows > 0

        Label { strong: true; text: qsTr("GPUs"); x: Theme.gapTiny }
        Label { strong: true; text: qsTr("Time to finish"); x: figure.timeStart }
        Label { strong: true; text: figure.table.costTitle; x: figure.costStart }
    }

    Repeater {
        model: figure.lines

        Part {
            id: row

            required property int index
            required property scalingRow modelData

            height: figure.rowHeight
            position: index
            radius: Theme.controlRadius
            speech: modelData.speech
            whole: figure
            width: figure.width
            y: header.height + index * height

            Rectangle {
                anchors.fill: parent
                color: Theme.sunken
                radius: Theme.controlRadius
                visible: row.modelData.given
            }

            Label {
                height: row.height
                strong: row.modelData.given
                text: row.modelData.gpus
                x: Theme.gapTiny
            }

            Measure {
                color: Theme.compute
                share: row.modelData.timeShare
                strong: row.modelData.given
                text: row.modelData.time
                width: figure.costStart - x
                x: figure.timeStart
            }

            Measure {
                color: Theme.activations
                share: row.modelData.costShare
                strong: row.modelData.given
                text: row.modelData.cost
                width: figure.width - x + Theme.px(12)
                x: figure.costStart
            }
        }
    }

    Note {
        id: note

        text: figure.table.description || qsTr("Searching…")
        width: figure.width
        wrapMode: Text.Wrap
        y: header.height + figure.rows * figure.rowHeight + Theme.gapSmall
    }
}

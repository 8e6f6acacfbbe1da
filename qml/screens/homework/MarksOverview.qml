import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Three cards: how many handed in, how they scored, and the files that do not count.
Region {
    id: overview

    required property Marker marker
    property bool stacked
    readonly property list<int> histogram: marker.histogram
    readonly property list<listing> refused: marker.notCounted
    readonly property int outOf: histogram.length - 1

    signal listRequested

    component Tile: Card {
        id: tile

        default property alias beside: row.data
        property string name
        property string value
        property string unit
        property string note
        property string details

        implicitHeight: row.implicitHeight + 2 * row.y
        Layout.fillHeight: true
        Layout.fillWidth: true

        data: GridLayout {
            id: row

            columnSpacing: Theme.gutter
            columns: tile.width < Theme.px(360) ? 1 : 2
            width: tile.width - 2 * x
            x: Theme.margin
            y: Theme.gap

            Readout {
                spacing: 0
                speech: qsTr("%1: %2 %3. %4. %5").arg(tile.name).arg(tile.value).arg(tile.unit).arg(tile.note).arg(tile.details).trim()
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: Math.max(figure.implicitWidth, Theme.px(150))

                Label { color: Theme.muted; font.weight: Font.Medium; text: tile.name }
                Quantity { id: figure; size: Theme.px(34); unit: tile.unit; value: tile.value }
                Note { text: tile.note; wrapMode: Text.Wrap; Layout.fillWidth: true }
            }
        }
    }

    implicitHeight: tiles.implicitHeight
    name: qsTr("Overview")

    GridLayout {
        id: tiles

        columnSpacing: Theme.gap
        columns: overview.stacked ? 1 : 3
        rowSpacing: Theme.gap
        width: overview.width

        Tile {
            readonly property int files: overview.marker.counted + overview.refused.length

            name: qsTr("Handed in")
            note: qsTr("Counted: %L1").arg(overview.marker.counted)
            unit: qsTr("file(s)", "", files)
            value: qsTr("%L1").arg(files)
            Layout.preferredWidth: 18
        }

        Tile {
            details: Array.from(overview.histogram, (count, score) => count > 0 ? qsTr("%Ln student(s) scored %1.", "", count).arg(score) : "").filter(words => words !== "").join(" ")
            name: qsTr("Median score")
            note: qsTr("Full marks: %L1").arg(overview.histogram[overview.outOf] ?? 0)
            unit: qsTr("of %1").arg(overview.outOf)
            value: overview.marker.median
            Layout.preferredWidth: 36

            ScoreBars {
                counts: overview.histogram
                Layout.fillWidth: true
            }
        }

        Tile {
            name: qsTr("Not counted")
            note: overview.refused.length > 0 ? qsTr("Each has its reason") : qsTr("Every file counts")
            unit: qsTr("file(s)", "", overview.refused.length)
            value: qsTr("%L1").arg(overview.refused.length)
            Layout.preferredWidth: 46

            Column {
                id: reasons

                spacing: Theme.px(2)
                Layout.fillWidth: true

                Note {
                    color: Theme.text
                    elide: Text.ElideMiddle
                    font.family: Theme.fixedFamily
                    text: overview.refused.length > 0 ? overview.refused[0].name : ""
                    width: reasons.width
                }

                Note {
                    bottomPadding: Theme.gapTiny
                    elide: Text.ElideRight
                    text: overview.refused.length > 0 ? overview.refused[0].facts : ""
                    width: reasons.width
                }

                Button {
                    text: qsTr("List all (%L1)…").arg(overview.refused.length)
                    visible: overview.refused.length > 0
                    onTriggered: overview.listRequested()
                }
            }
        }
    }
}

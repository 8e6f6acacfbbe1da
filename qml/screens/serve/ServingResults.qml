import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Plots
import Shardwise.Theme
import Shardwise.ViewModels

// Plan's page for serving a model.
CardGrid {
    id: page

    required property ServePage serving
    readonly property bool priced: serving.detail.name !== ""

    signal commandRequested

    ServingCard {
        serving: page.serving
        Layout.columnSpan: page.columns
        Layout.fillHeight: !page.priced
        Layout.fillWidth: true
        onCommandRequested: page.commandRequested()
    }

    Panel {
        implicitHeight: Theme.px(270)
        fills: true
        objectName: "ranking"
        spacing: Theme.gapSmall
        visible: page.priced
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        FigureHeading {
            remark: qsTr("the quickest answer first")
            title: table.name
            Layout.fillWidth: true
            Layout.preferredHeight: height
            Layout.preferredWidth: 0
        }

        LayoutTable {
            id: table

            function describe(): string {
                return page.serving.summary()
            }

            actionable: true
            count: page.serving.count
            figureWidths: [Theme.px(92), Theme.px(48), Theme.px(72)]
            place: page.serving.place
            rows: page.serving.list
            Layout.fillHeight: true
            Layout.fillWidth: true
            onPlaceRequested: place => page.serving.openPlace(place)

            Connections {
                function onChanged() {
                    table.follow()
                }

                target: page.serving
            }
        }

        Note { text: table.count; wrapMode: Text.Wrap; Layout.fillWidth: true }
    }

    Panel {
        id: details

        property bool memoryChosen: false
        readonly property bool showsMemory: memoryChosen || !page.serving.detail.fits

        implicitHeight: Theme.px(270)
        fills: true
        name: qsTr("Details")
        objectName: "detail"
        spacing: Theme.gapSmall
        visible: page.priced
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        RowLayout {
            visible: page.serving.detail.fits

            Label {
                strong: true
                text: details.showsMemory ? qsTr("What fills the GPU") : qsTr("More users, slower answers")
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }

            Segmented {
                currentIndex: details.memoryChosen ? 1 : 0
                labels: [qsTr("Trade-off"), qsTr("Memory")]
                title: qsTr("Show")
                titled: false
                Layout.fillWidth: false
                onChosen: index => details.memoryChosen = index === 1
            }
        }

        JoiningPlot {
            plot: page.serving.plot
            visible: !details.showsMemory
            Layout.fillHeight: true
            Layout.fillWidth: true
        }

        NeedBar {
            detail: page.serving.detail
            visible: details.showsMemory
            Layout.fillWidth: true
        }

        SpokenProse {
            speech: page.serving.pace
            visible: details.showsMemory
        }

        Item { visible: details.showsMemory; Layout.fillHeight: true }
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Plots
import Shardwise.Theme
import Shardwise.ViewModels

// Plan's page that compares types of GPU.
CardGrid {
    id: page

    required property ComparePage comparison
    readonly property bool found: comparison.axes.length > 0
    // The last results stay, dimmed, while a slow comparison runs.
    readonly property real resultOpacity: comparison.slow ? 0.4 : 1

    Panel {
        name: qsTr("Answer")
        objectName: "cheapest"
        Layout.columnSpan: page.columns
        Layout.fillWidth: true

        Headline {
            standing: page.comparison.standing
            text: page.comparison.slow || page.comparison.busy && page.comparison.rows.length === 0 ? qsTr("Comparing…") : page.comparison.headline
            Layout.fillWidth: true

            Button {
                implicitHeight: Theme.px(36)
                horizontalPadding: Theme.gutter
                primary: true
                text: qsTr("Plan this job")
                visible: page.found
                whyDisabled: page.comparison.slow ? qsTr("The comparison is still running.") : ""
                onTriggered: page.comparison.planCheapest()
            }
        }

        Progress {
            share: page.comparison.progress
            visible: page.comparison.slow
            Layout.fillWidth: true
        }

        AxisChips {
            axes: page.comparison.axes
            room: page.width - 2 * Theme.margin
            rowHeight: Theme.px(26)
            visible: page.found && !page.comparison.slow
            Layout.fillWidth: true
        }

        Divider {}

        CaptionedPoints {
            opacity: page.resultOpacity
            points: page.comparison.points
        }
    }

    Panel {
        implicitHeight: Theme.px(300)
        fills: true
        name: chart.name
        objectName: "costs"
        visible: page.comparison.rows.length > 0
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        Label { strong: true; text: chart.name }

        CostPlot {
            id: chart

            name: page.comparison.plotName
            opacity: page.resultOpacity
            plot: page.comparison.plot
            Layout.fillHeight: true
            Layout.fillWidth: true
        }
    }

    OffersTable {
        comparison: page.comparison
        opacity: page.resultOpacity
        visible: page.comparison.rows.length > 0
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }
}

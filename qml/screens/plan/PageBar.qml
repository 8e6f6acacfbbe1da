import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The ways to Plan's other pages: the user's own run, and the comparison of GPUs.
ColumnLayout {
    id: bar

    required property PlanViewModel plan
    readonly property bool onRun: plan.page === PlanViewModel.OwnRunPage

    signal openRequested

    spacing: Theme.gapTiny

    GridLayout {
        columnSpacing: Theme.space(6)
        columns: open.implicitWidth + compare.implicitWidth + columnSpacing > bar.width ? 1 : 2
        rowSpacing: Theme.space(6)

        Button {
            id: open

            horizontalPadding: Theme.gapTiny
            objectName: "openRun"
            text: bar.onRun ? qsTr("Add to your run…") : qsTr("Open your run…")
            Layout.fillWidth: true

            Accessible.description: qsTr("Reads your configs, scripts and logs, and says why it failed.")
            onTriggered: bar.openRequested()
        }

        Button {
            id: compare

            horizontalPadding: Theme.gapTiny
            objectName: "compare"
            text: bar.plan.page === PlanViewModel.ComparisonPage ? qsTr("Stop comparing") : qsTr("Compare GPUs")
            visible: !bar.onRun
            Layout.fillWidth: true
            onTriggered: bar.plan.comparison.toggle()
        }
    }

    RowLayout {
        spacing: 0
        visible: bar.plan.run.files !== ""

        Note {
            text: bar.plan.run.files
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        Button {
            flat: true
            horizontalPadding: Theme.gapTiny
            text: qsTr("Show")
            visible: !bar.onRun

            Accessible.name: qsTr("Show your run")
            onTriggered: {
                open.forceActiveFocus()
                bar.plan.run.show()
            }
        }

        Button {
            flat: true
            horizontalPadding: Theme.gapTiny
            text: qsTr("Close")
            written: bar.plan.run.files

            Accessible.description: bar.plan.run.files
            Accessible.name: qsTr("Close your run")
            onTriggered: {
                open.forceActiveFocus()
                bar.plan.run.close()
            }
        }
    }
}

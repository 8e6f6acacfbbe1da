import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The measured runs that the estimates were checked against.
Sheet {
    id: sheet

    required property PlanViewModel plan

    preferredWidth: Theme.px(720)
    title: qsTr("Measured runs")

    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        nameShare: 1.4
        rows: sheet.plan.checkedRuns()
        title: qsTr("Kinds of job")
    }

    Readout {
        speech: caveat.text
        Layout.fillWidth: true

        Prose {
            id: caveat

            text: qsTr("The cost model was fitted to these runs, so expect more error on other models. Four in five of them fall inside the likely range. For a job that no runs back, the range is an assumed 30% either way. The manual's page on the cost model names the sources.")
            Layout.fillWidth: true
        }
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The measured runs that the estimates were checked against.
Sheet {
    id: sheet

    required property TrainingPage plan

    preferredWidth: Theme.px(720)
    title: qsTr("Measured runs")

    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        nameShare: 1.4
        rows: sheet.plan.checkedRuns()
        title: qsTr("Kinds of job")
    }

    SpokenProse {
        speech: qsTr("Each error in time comes from estimates that were made without the run's own model, and the likely range holds four runs in five. The errors in memory had no such test, so expect more on other models. For a job that no runs back, the range is an assumed 30% either way. The manual's page “How it was checked” names the sources.")
    }
}

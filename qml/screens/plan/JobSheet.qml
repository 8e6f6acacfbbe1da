import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property JobForm job

    preferredWidth: Theme.px(400)
    problem: job.problem
    title: qsTr("More settings")

    onOpened: form.focusFirst()

    FormFields {
        id: form

        columns: 1
        fields: sheet.job.fields
        refused: sheet.job.problem !== ""
        onChosen: (field, choice) => sheet.job.choose(field, choice)
        onTyped: (field, text) => sheet.job.type(field, text)
    }
}

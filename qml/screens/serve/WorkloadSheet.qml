import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Form form

    preferredWidth: Theme.px(440)
    problem: form.problem
    title: qsTr("More settings of the server")

    onOpened: settings.focusFirst()

    SettingsForm {
        id: settings

        columns: 1
        form: sheet.form
        shows: field => field.tucked
    }
}

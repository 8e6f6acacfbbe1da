import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Form form

    preferredWidth: Theme.px(440)
    problem: form.problem
    title: qsTr("More settings of your run")

    onOpened: settings.focusFirst()

    OwnRunFields {
        id: settings

        form: sheet.form
        further: true
    }
}

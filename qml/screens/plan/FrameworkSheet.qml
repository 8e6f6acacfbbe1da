import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property JobForm job

    preferredWidth: Theme.px(380)
    title: qsTr("Choose a framework")

    onOpened: settings.focusFirst()

    SettingsForm {
        id: settings

        form: sheet.job
        shows: field => field.key === "framework"
    }
}

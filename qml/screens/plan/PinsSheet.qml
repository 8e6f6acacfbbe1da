import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property JobForm job

    problem: job.pins.problem
    title: qsTr("Pin settings")

    onOpened: settings.focusFirst()

    buttons: Button {
        text: qsTr("Unpin all")
        onTriggered: sheet.job.unpinAll()
    }

    Prose {
        text: qsTr("A pinned setting is held fixed, and the search tries every value of the others.")
        Layout.fillWidth: true
    }

    SettingsForm {
        id: settings

        form: sheet.job.pins
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Edits the open layout, with a live comparison to the recommended one.
Sheet {
    id: sheet

    required property TrainingPage plan

    preferredHeight: Theme.px(660)
    problem: plan.editor.problem
    title: qsTr("Edit the layout")

    Component.onCompleted: plan.startEditing()
    onOpened: settings.focusFirst()

    SettingsForm {
        id: settings

        form: sheet.plan.editor
    }

    Label {
        objectName: "edited"
        size: Theme.titleSize
        strong: true
        text: qsTr("%1: %2 per step").arg(sheet.plan.detail.name).arg(sheet.plan.detail.step)
        visible: sheet.problem === ""
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    WhyReadout {
        plan: sheet.plan
        visible: sheet.problem === ""
        Layout.fillWidth: true
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property JobForm job

    preferredWidth: Theme.px(400)
    problem: job.problem
    title: qsTr("More of the job")

    onOpened: attention.focusChoice()

    ChipStrip {
        id: attention

        currentIndex: sheet.job.attention
        labels: [qsTr("Flash"), qsTr("Standard")]
        mostColumns: 2
        title: qsTr("Attention")
        Layout.fillWidth: true
        onChosen: index => sheet.job.attention = index
    }

    ChipStrip {
        currentIndex: sheet.job.gradients
        labels: ["fp32", "bf16"]
        mostColumns: 2
        title: qsTr("Gradients")
        Layout.fillWidth: true
        onChosen: index => sheet.job.gradients = index
    }

    ValueField {
        hint: qsTr("Such as 300B or 15T, for the days and GPU-hours.")
        label: qsTr("Tokens in all")
        refused: sheet.problem !== ""
        value: sheet.job.tokenBudget
        Layout.fillWidth: true
        onTyped: text => sheet.job.typeTokenBudget(text)
    }
}

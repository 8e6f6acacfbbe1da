import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

RowsSheet {
    id: sheet

    required property LearnViewModel learn

    signal clearRequested

    preferredWidth: Theme.px(500)
    rows: learn.skills
    title: qsTr("Your scores")

    buttons: Button {
        quiet: true
        text: qsTr("Clear progress…")
        onTriggered: sheet.clearRequested()
    }
}

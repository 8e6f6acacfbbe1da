import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property LearnViewModel learn

    preferredWidth: Theme.px(660)
    title: qsTr("Glossary")

    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        rows: sheet.learn.glossary
        title: qsTr("Terms. A letter jumps to the next that starts with it")
    }
}

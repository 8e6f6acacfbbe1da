import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Director director
    readonly property var screens: Array.from(director.screens, screen => screen.name)

    title: qsTr("Keys")

    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        rows: [
            { name: qsTr("Space or Enter"), facts: qsTr("Evaluate or play, pause, resume. Also Ctrl+Enter") },
            { name: qsTr("R"), facts: qsTr("Reset the walk or the pass, or cancel a search. Also Ctrl+R") },
            { name: qsTr("Page Down"), facts: qsTr("Step forward or to the next layout, in full sentences") },
            { name: qsTr("Page Up"), facts: qsTr("Step back") },
            { name: qsTr("Ctrl+O"), facts: qsTr("Open a config.json, a file of output or a lesson. With Shift, a workspace") },
            { name: qsTr("Digit, minus"), facts: qsTr("On Tensor, set a cell of W or x, or flip its sign") },
            { name: qsTr("Ctrl+Z"), facts: qsTr("Undo. With Shift, redo") },
            { name: qsTr("Tab"), facts: qsTr("Next control. With Shift, the one before") },
            { name: qsTr("Arrows"), facts: qsTr("Move inside a strip, a list or a figure") },
            { name: qsTr("F6"), facts: qsTr("Next region. With Shift, the one before") },
            { name: qsTr("Ctrl+1 to Ctrl+%1").arg(sheet.screens.length), facts: qsTr("Go to a screen: %1").arg(sheet.screens.join(qsTr(", "))) },
            { name: qsTr("F1"), facts: qsTr("List the keys. With Shift, About") },
            { name: qsTr("F2"), facts: qsTr("Say what the screen shows") },
            { name: qsTr("F3"), facts: qsTr("Show the recent announcements") },
            { name: qsTr("F4"), facts: qsTr("Glossary") },
            { name: qsTr("F5"), facts: qsTr("Present. With Shift, from the first bookmark") },
            { name: qsTr("While presenting"), facts: qsTr("Space and Left step, and with Ctrl skip a bookmark. I shows the inputs, B blanks, D changes the display and Esc leaves") },
            { name: qsTr("Ctrl+D"), facts: qsTr("Add a bookmark") },
            { name: qsTr("Ctrl+B"), facts: qsTr("Bookmarks and recent files") },
            { name: qsTr("Ctrl+S"), facts: qsTr("Save the workspace. With Shift, under another name") },
            { name: qsTr("Ctrl+E"), facts: qsTr("Copy or save a figure") },
            { name: qsTr("Ctrl+Comma"), facts: qsTr("Preferences") },
            { name: qsTr("Esc"), facts: qsTr("Close a dialog") },
            { name: qsTr("Ctrl+Q"), facts: qsTr("Quit") }
        ]
        title: qsTr("Keys and what they do")
    }
}

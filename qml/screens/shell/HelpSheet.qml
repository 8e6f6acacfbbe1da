import QtQuick
import Shardwise.Controls
import Shardwise.Theme

Sheet {
    id: sheet

    required property Dialogs dialogs
    readonly property var screens: Array.from(dialogs.session.director.screens, screen => screen.name)
    readonly property var presenting: [
        { name: qsTr("Space, Left"), facts: qsTr("Go on, or back. With Ctrl, a whole slide") },
        { name: "G", facts: qsTr("Go to a slide") },
        { name: "I", facts: qsTr("Change the figure's inputs. R brings the slide back as it was") },
        { name: "N", facts: qsTr("Show the notes") },
        { name: "L, Z", facts: qsTr("Point, or zoom. Shift and the arrows move both") },
        { name: "B", facts: qsTr("Blank the screen") },
        { name: "T", facts: qsTr("Take the short path, or the long one") },
        { name: "P", facts: qsTr("Pause the clock") },
        { name: "D", facts: qsTr("Present on the next display") },
        { name: qsTr("Esc"), facts: qsTr("Leave the presentation") }
    ]

    preferredWidth: Theme.px(620)
    title: qsTr("Help")

    onOpened: list.forceActiveFocus()

    buttons: [
        Button {
            text: qsTr("Glossary")
            onTriggered: sheet.dialogs.showGlossary()
        },
        Button {
            text: qsTr("About")
            onTriggered: sheet.dialogs.showAbout()
        }
    ]

    RowList {
        id: list

        rows: [
            ...(sheet.dialogs.session.presenter.active ? sheet.presenting : []),
            { name: qsTr("Space or Enter"), facts: qsTr("Evaluate or play, then pause and resume. So does Ctrl+Enter") },
            { name: qsTr("R"), facts: qsTr("Go back to the start, or cancel a search. So does Ctrl+R") },
            { name: qsTr("Page Down"), facts: qsTr("Step forward or to the next layout, in full sentences") },
            { name: qsTr("Page Up"), facts: qsTr("Step back") },
            { name: qsTr("Ctrl+O"), facts: qsTr("Open a config.json, a file of output or a lesson. With Shift, a workspace") },
            { name: qsTr("Digit, minus"), facts: qsTr("On Tensor, set a cell of W or x, or flip its sign") },
            { name: qsTr("Ctrl+G"), facts: qsTr("On Tensor, watch the next GPU alone. On Simulate, hear what it holds. With Shift, the one before") },
            { name: qsTr("Alt+Up, Alt+Down"), facts: qsTr("Move a card, a slide or a question of homework. Left and Right change a card's number") },
            { name: qsTr("Ctrl+L"), facts: qsTr("Start the next lesson that you have not finished") },
            { name: qsTr("Ctrl+Z"), facts: qsTr("Undo. With Shift, redo") },
            { name: qsTr("Tab"), facts: qsTr("Next control. With Shift, the one before") },
            { name: qsTr("Arrows"), facts: qsTr("Move inside a group of choices, a list or a figure") },
            { name: qsTr("F6"), facts: qsTr("Next region. With Shift, the one before") },
            { name: qsTr("Ctrl+1 to Ctrl+%1").arg(sheet.screens.length), facts: qsTr("Go to a screen: %1").arg(sheet.screens.join(qsTr(", "))) },
            { name: qsTr("F1"), facts: qsTr("Open this help. With Shift, About") },
            { name: qsTr("F2"), facts: qsTr("Say what the screen shows") },
            { name: qsTr("F3"), facts: qsTr("Show the recent announcements") },
            { name: qsTr("F4"), facts: qsTr("Glossary") },
            { name: qsTr("F5"), facts: qsTr("Present. With Shift, from the first slide. F1 then lists the keys for slides") },
            { name: "F7", facts: qsTr("Read the screen, the lesson or the slide as text, with headings and tables") },
            { name: "F8", facts: qsTr("Say the reason for this step") },
            { name: "F9", facts: qsTr("In a lesson, go to the figure, or back to the answer") },
            { name: "F11", facts: qsTr("Give the figure the whole window") },
            { name: qsTr("Ctrl+Page Down"), facts: qsTr("In a lesson, go to the next step. Ctrl+Page Up goes back") },
            { name: qsTr("Ctrl+Plus"), facts: qsTr("Larger text. Ctrl+Minus makes it smaller, and Ctrl+0 follows the desktop") },
            { name: qsTr("Ctrl+D"), facts: qsTr("Add what the screen shows as a slide") },
            { name: qsTr("Ctrl+B"), facts: qsTr("The workspace and recent files. With Shift, edit the slides") },
            { name: qsTr("Ctrl+S"), facts: qsTr("Save the workspace. With Shift, under another name") },
            { name: qsTr("Ctrl+E"), facts: qsTr("Copy or save a figure") },
            { name: qsTr("Ctrl+Comma"), facts: qsTr("Preferences") },
            { name: qsTr("Esc"), facts: qsTr("Close a dialog") },
            { name: qsTr("Ctrl+Q"), facts: qsTr("Quit") }
        ]
        title: qsTr("Keys and what they do")
    }
}

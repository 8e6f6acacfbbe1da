import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A list of things that are kept, to open or to discard.
Sheet {
    id: sheet

    required property KeptList kept
    required property string purpose
    required property string openText
    // Runs the action that opens a row. An owner can override it to ask first.
    property var guard: action => action()
    readonly property string whyNone: list.count === 0 ? qsTr("There is nothing here.") : ""

    function take() {
        const [target, row, run] = [kept, list.currentIndex, guard]
        close()
        run(() => target.open(row))
    }

    // Discarding cannot be undone, so the first press only asks.
    function discard() {
        const row = list.currentIndex
        if (problem === "") {
            problem = qsTr("Discard %1 for good? To confirm, press Discard again.").arg(kept.rows[row].name)
            Speech.mention(problem)
            return
        }
        problem = ""
        kept.discard(row)
        list.currentIndex = Math.max(0, Math.min(row, list.count - 1))
    }

    preferredWidth: Theme.px(620)

    Component.onCompleted: kept.refresh()
    onOpened: list.count > 0 ? list.forceActiveFocus() : words.forceActiveFocus()

    buttons: [
        Button {
            primary: list.count > 0
            text: sheet.openText
            whyDisabled: sheet.whyNone
            onTriggered: sheet.take()
        },
        Button {
            text: qsTr("Discard")
            whyDisabled: sheet.whyNone

            onTriggered: sheet.discard()
        }
    ]

    SpokenProse {
        id: words

        speech: `${sheet.purpose} ${sheet.whyNone}`.trim()
    }

    RowList {
        id: list

        nameShare: 4
        objectName: "kept"
        rows: sheet.kept.rows
        selectable: true
        title: sheet.title
        visible: count > 0
        onCurrentIndexChanged: sheet.problem = ""
        onOpened: sheet.take()
    }
}

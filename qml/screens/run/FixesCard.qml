import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The changes after which the user's run has room.
Panel {
    id: card

    required property RunPage run
    readonly property list<fixRow> fixes: run.fixes
    // An empty value for a row whose fix has just been removed.
    property fixRow noFix

    name: qsTr("Fixes")
    objectName: "fixes"

    FigureHeading {
        remark: card.fixes.length > 1 ? qsTr("the smallest change first; any one is enough") : ""
        title: card.name
        Layout.fillWidth: true
        Layout.preferredHeight: height
        Layout.preferredWidth: 0
    }

    Column {
        spacing: Theme.gap
        visible: card.fixes.length > 0
        Layout.fillWidth: true

        // By count, so that a row keeps the focus while its fix is tried.
        Repeater {
            model: card.fixes.length

            Column {
                id: row

                required property int index

                spacing: Theme.gap
                width: parent?.width ?? 0

                Divider { width: row.width }

                FixItem {
                    index: row.index
                    modelData: card.fixes[row.index] ?? card.noFix
                    run: card.run
                    width: row.width
                }
            }
        }
    }

    SpokenProse {
        speech: card.run.answer.insteadOfFixes
        visible: speech !== ""
    }

    Readout {
        speech: card.run.answer.checked
        visible: speech !== ""
        Layout.fillWidth: true

        Divider {}
        Note { text: card.run.answer.checked; wrapMode: Text.Wrap; Layout.fillWidth: true }
    }
}

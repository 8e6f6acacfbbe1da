import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A puzzle's hints, one at a time, and its solution last.
Sheet {
    id: sheet

    required property Builder builder

    function focusNewest() {
        const newest = (solution.visible ? solution : hints.itemAt(hints.count - 1) ?? more) as Item
        newest.forceActiveFocus()
    }

    title: qsTr("Hints")

    buttons: [
        Button {
            id: more

            text: sheet.builder.hintsLeft > 0 ? qsTr("Next hint") : solution.visible ? qsTr("Use this solution") : qsTr("Show a solution")
            visible: sheet.builder.hintsLeft > 0 || sheet.builder.hasSolution
            onTriggered: {
                if (solution.visible) {
                    sheet.close()
                    sheet.builder.useSolution()
                    return
                }
                sheet.builder.showHint()
                sheet.focusNewest()
            }
        }
    ]

    onAboutToShow: builder.hints.length === 0 && builder.hintsLeft > 0 ? builder.showHint() : undefined
    onOpened: focusNewest()

    Column {
        id: column

        spacing: Theme.gap
        Layout.fillWidth: true

        Repeater {
            id: hints

            model: sheet.builder.hints

            SpokenProse {
                required property int index
                required property string modelData

                color: Theme.text
                speech: qsTr("Hint %1 of %2: %3").arg(index + 1).arg(hints.count + sheet.builder.hintsLeft).arg(modelData)
                width: column.width
            }
        }
    }

    CodeView {
        id: solution

        lines: sheet.builder.solution.split("\n")
        name: qsTr("A solution")
        visible: sheet.builder.solution !== ""
        Layout.fillWidth: true
    }
}

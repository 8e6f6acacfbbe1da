import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The settings that the toolbar has no room for.
Sheet {
    id: sheet

    required property SimulateViewModel simulate
    readonly property var fields: Array.from(simulate.tuckedKnobs)

    preferredWidth: Theme.px(420)
    problem: simulate.problem
    title: qsTr("More settings")

    onOpened: column.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)

    Column {
        id: column

        spacing: Theme.gutter
        Layout.fillWidth: true

        Repeater {
            model: sheet.fields.length

            Column {
                id: row

                required property int index

                spacing: Theme.gapTiny

                KnobControl {
                    id: control

                    field: sheet.fields[Math.min(row.index, sheet.fields.length - 1)]
                    room: column.width
                    simulate: sheet.simulate
                }

                Note {
                    text: control.field.hint
                    visible: text !== ""
                    width: column.width
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}

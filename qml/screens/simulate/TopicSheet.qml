import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The settings that the toolbar has no room for.
Sheet {
    id: sheet

    required property SimulateViewModel simulate
    readonly property list<formField> fields: Array.from(simulate.form.fields).filter(field => field.tucked)

    preferredWidth: Theme.px(420)
    problem: simulate.form.problem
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

                SettingControl {
                    id: control

                    compact: true
                    field: sheet.fields[Math.min(row.index, sheet.fields.length - 1)]
                    form: sheet.simulate.form
                    room: column.width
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

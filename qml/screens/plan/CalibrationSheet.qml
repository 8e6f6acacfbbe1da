import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Takes a measured step time or peak, which corrects the estimates.
Sheet {
    id: sheet

    required property CalibrationForm form

    problem: form.problem
    title: qsTr("What you measured")

    onOpened: subject.forceActiveFocus()

    buttons: Button {
        primary: true
        text: qsTr("Correct the estimates")
        onTriggered: sheet.form.keep() ? sheet.close() : undefined
    }

    SpokenProse {
        id: subject

        speech: sheet.form.subject + " " + qsTr("A launch folder's smoke test prints both. They correct every estimate for this model on this type of GPU.")
    }

    SettingsForm {
        columns: 2
        form: sheet.form
    }

    Column {
        spacing: Theme.gapSmall
        visible: sheet.form.kept.length > 0
        Layout.fillWidth: true

        Repeater {
            model: sheet.form.kept

            RowLayout {
                id: row

                required property int index
                required property string modelData

                spacing: Theme.gap
                width: parent?.width ?? 0

                Prose {
                    color: Theme.text
                    text: row.modelData
                    Layout.fillWidth: true
                }

                Button {
                    text: qsTr("Remove")
                    written: row.modelData

                    Accessible.description: Speech.of(row.modelData)
                    onTriggered: {
                        subject.forceActiveFocus()
                        sheet.form.remove(row.index)
                    }
                }
            }
        }
    }
}

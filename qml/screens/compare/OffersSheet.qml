import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The types of GPU that are compared.
Sheet {
    id: sheet

    required property OfferForm form

    preferredWidth: Theme.px(620)
    problem: form.problem
    title: qsTr("Types to compare")

    onClosed: form.dismissProblem()
    onOpened: types.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)

    Flow {
        id: types

        Layout.fillWidth: true

        Repeater {
            model: sheet.form.types()

            Toggle {
                required property string modelData

                height: Theme.px(28)
                on: Array.from(sheet.form.chosen).includes(modelData)
                text: modelData
                width: Math.max(implicitWidth, Math.floor(types.width / Math.max(1, Math.floor(types.width / Theme.px(180)))))
                onClicked: sheet.form.toggle(modelData)
            }
        }
    }
}

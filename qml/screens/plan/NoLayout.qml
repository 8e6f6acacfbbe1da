import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Explains why there is no layout to rank, and offers the changes that would make one fit.
Item {
    id: page

    required property TrainingPage plan
    property bool actionable: false
    readonly property var instead: Array.from(plan.instead)

    signal remedyTaken

    implicitHeight: reason.implicitHeight + remedies.height + Theme.gap

    Readout {
        id: reason

        speech: page.instead.join(" ")
        width: page.width

        Prose {
            color: Theme.text
            text: page.instead[0] ?? ""
            Layout.fillWidth: true
        }

        Prose {
            color: Theme.text
            strong: true
            text: remedies.visible ? qsTr("It would fit with any of these, the cheapest first:") : page.instead[1] ?? ""
            Layout.fillWidth: true
        }
    }

    RemedyButtons {
        id: remedies

        names: Array.from(page.plan.remedies)
        objectName: "remedies"
        visible: page.actionable && count > 0
        width: page.width
        y: reason.height + Theme.gapSmall
        onTaken: index => {
            page.remedyTaken()
            page.plan.takeRemedy(index)
        }
    }
}

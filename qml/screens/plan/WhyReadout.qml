import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Readout {
    id: readout

    required property TrainingPage plan
    readonly property var reasons: Array.from(plan.why)

    objectName: "why"
    spacing: Theme.gapTiny
    speech: qsTr("%1: %2").arg(plan.whyTitle).arg(reasons.join(" "))

    Label {
        strong: true
        text: readout.plan.whyTitle
    }

    Repeater {
        model: 4
        objectName: "constant"

        Prose {
            required property int index

            color: index === 0 ? Theme.text : Theme.muted
            lineHeight: 1.05
            size: Theme.noteSize
            text: readout.reasons[index] ?? ""
            visible: text !== ""
            Layout.fillWidth: true
        }
    }
}

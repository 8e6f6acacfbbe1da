import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The inputs for the model and the GPUs.
Column {
    id: panel

    required property ScenarioSummary facts
    property bool withGpus: true

    signal modelRequested
    signal gpuCountTyped(string typed)
    signal gpuTypeRequested

    function focusFirst() {
        model.forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.space(10)

    Column {
        spacing: Theme.space(6)
        width: panel.width

        InputHeading { remark: panel.facts.modelRemark; title: qsTr("Model") }

        Button {
            id: model

            objectName: "model"
            text: panel.facts.modelName
            width: panel.width
            written: `${Accessible.name}. ${panel.facts.modelRemark}`

            Accessible.description: Speech.of(panel.facts.modelRemark)
            Accessible.name: qsTr("Model: %1").arg(text)
            onTriggered: panel.modelRequested()
        }

        InputRemark { color: Theme.warn; speech: panel.facts.modelWarning }
    }

    Column {
        spacing: Theme.space(6)
        visible: panel.withGpus
        width: panel.width

        InputHeading { remark: panel.facts.gpuRemark; title: qsTr("GPUs") }

        Row {
            spacing: Theme.gapSmall

            Stepper {
                id: count

                blankAtZero: true
                doubles: true
                height: type.height
                objectName: "gpuCount"
                title: qsTr("GPU count")
                titled: false
                value: panel.facts.gpuCount
                onRequested: typed => panel.gpuCountTyped(typed)
            }

            Button {
                id: type

                implicitHeight: Theme.px(30)
                horizontalPadding: Theme.gapTiny
                objectName: "gpuType"
                text: panel.facts.gpuName
                width: panel.width - count.width - Theme.gapSmall
                written: `${Accessible.name}.`

                Accessible.description: Speech.of(panel.facts.gpuRemark)
                Accessible.name: qsTr("GPU type: %1").arg(text)
                onTriggered: panel.gpuTypeRequested()
            }
        }

        InputRemark { color: Theme.warn; speech: panel.facts.clusterCaution }
    }
}

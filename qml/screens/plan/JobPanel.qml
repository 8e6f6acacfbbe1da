import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Plan's inputs: the model, the GPUs and the job.
Column {
    id: panel

    required property JobForm job

    signal modelRequested
    signal gpuCountTyped(string typed)
    signal gpuTypeRequested

    component Heading: RowLayout {
        property alias title: name.text
        property alias remark: aside.text

        width: parent.width

        Label {
            id: name

            strong: true
        }

        Note {
            id: aside

            horizontalAlignment: Text.AlignRight
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }

    component Remark: Readout {
        id: remark

        property alias color: words.color

        visible: speech !== ""
        width: parent.width

        Note {
            id: words

            text: remark.speech
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }

    component Fields: SettingsForm {
        property list<string> keys

        columns: 2
        shows: field => keys.includes(field.key)
        spacing: Theme.space(10)
        width: parent.width
    }

    function focusFirst() {
        model.forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.space(10)

    Column {
        spacing: Theme.space(6)
        width: panel.width

        Heading { remark: panel.job.facts.modelRemark; title: qsTr("Model") }

        Button {
            id: model

            objectName: "model"
            text: panel.job.facts.modelName
            width: panel.width
            written: `${Accessible.name}. ${panel.job.facts.modelRemark}`

            Accessible.description: Speech.of(panel.job.facts.modelRemark)
            Accessible.name: qsTr("Model: %1").arg(text)
            onTriggered: panel.modelRequested()
        }

        Remark { color: Theme.warn; speech: panel.job.facts.modelWarning }
    }

    Column {
        spacing: Theme.space(6)
        width: panel.width

        Heading { remark: panel.job.facts.gpuRemark; title: qsTr("GPUs") }

        Row {
            spacing: Theme.gapSmall

            Stepper {
                id: count

                doubles: true
                height: type.height
                objectName: "gpuCount"
                title: qsTr("GPU count")
                titled: false
                value: panel.job.facts.gpuCount
                onRequested: typed => panel.gpuCountTyped(typed)
            }

            Button {
                id: type

                implicitHeight: Theme.px(30)
                horizontalPadding: Theme.gapTiny
                text: panel.job.facts.gpuName
                width: panel.width - count.width - Theme.gapSmall
                written: `${Accessible.name}.`

                Accessible.description: Speech.of(panel.job.facts.gpuRemark)
                Accessible.name: qsTr("GPU type: %1").arg(text)
                onTriggered: panel.gpuTypeRequested()
            }
        }

        Remark { color: Theme.warn; speech: panel.job.facts.clusterCaution }
    }

    Divider { width: panel.width }

    Fields { form: panel.job; keys: ["job", "method", "framework", "precision"] }

    Divider { width: panel.width }

    Fields { form: panel.job; keys: ["seq_len", "global_batch", "tokens", "price"] }

    Notice {
        accent: Theme.no
        objectName: "jobProblem"
        text: panel.job.problem
        width: panel.width
    }

    Remark { speech: panel.job.runSentence }

    Remark { color: Theme.warn; objectName: "departures"; speech: panel.job.departures }
}

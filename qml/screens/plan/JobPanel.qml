import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The inputs for a job. In a comparison of GPUs, the deadline takes the place of the price.
Column {
    id: panel

    required property JobForm job
    // Null unless GPUs are being compared.
    property OfferForm offers: null
    required property ServePage serving
    property bool serves: false

    signal typesRequested
    signal frameworkRequested

    component Fields: SettingsForm {
        property list<string> keys

        columns: 2
        shows: field => keys.includes(field.key)
        spacing: Theme.space(10)
        width: parent.width
    }

    spacing: Theme.space(10)

    Loader {
        active: panel.offers !== null
        visible: active
        width: panel.width
        sourceComponent: Column {
            spacing: Theme.space(10)

            Button {
                objectName: "types"
                text: qsTr("%Ln type(s) of GPU…", "", panel.offers?.chosen.length ?? 0)
                width: parent.width
                onTriggered: panel.typesRequested()
            }

            Fields { form: panel.offers; hidden: [panel.serves ? "deadline_hours" : "least_speed"]; keys: ["deadline_hours", "most_gpus", "least_speed"] }
        }
    }

    Divider { width: panel.width }

    Fields { form: panel.job; hidden: panel.serves ? ["method"] : []; keys: ["job", "method"] }

    Loader {
        active: panel.serves
        visible: active
        width: panel.width
        sourceComponent: Column {
            spacing: Theme.space(10)

            Fields { form: panel.serving.form; keys: ["prompt", "answer", "max_len", "users"] }

            Notice { accent: Theme.no; text: panel.serving.form.problem; width: panel.width }

            Divider { width: panel.width }

            Fields { form: panel.serving.form; keys: ["weights", "kv_cache", "engine"] }
        }
    }

    Column {
        spacing: Theme.space(10)
        visible: !panel.serves
        width: panel.width

        Column {
            spacing: Theme.space(6)
            width: panel.width

            InputHeading { title: framework.field.name }

            Button {
                id: framework

                readonly property formField field: Array.from(panel.job.fields).find(each => each.key === "framework")

                implicitHeight: Theme.px(30)
                text: field.choices[field.choice]
                width: panel.width
                written: `${Accessible.name}.`

                Accessible.name: qsTr("%1: %2").arg(field.name).arg(text)
                onTriggered: panel.frameworkRequested()
            }
        }

        Fields { form: panel.job; keys: ["precision"] }

        Divider { width: panel.width }

        Fields { form: panel.job; hidden: panel.offers ? ["price"] : []; keys: ["seq_len", "global_batch", "tokens", "price"] }

        Notice {
            accent: Theme.no
            objectName: "jobProblem"
            text: panel.job.problem
            width: panel.width
        }

        InputRemark { speech: panel.job.runSentence }

        InputRemark { color: Theme.warn; speech: panel.job.departures }
    }
}

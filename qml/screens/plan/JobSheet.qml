import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property JobForm job

    preferredWidth: Theme.px(440)
    problem: job.problem
    title: qsTr("More settings")

    onOpened: form.focusFirst()

    FormFields {
        id: form

        columns: 1
        fields: sheet.job.fields
        refused: sheet.job.problem !== ""
        onChosen: (field, choice) => sheet.job.choose(field, choice)
        onTyped: (field, text) => sheet.job.type(field, text)
    }

    Label {
        strong: true
        text: qsTr("The model")
    }

    FactList {
        facts: sheet.job.facts.modelFacts
        Layout.fillWidth: true
    }

    Label {
        strong: true
        text: sheet.job.facts.fromCluster ? qsTr("The links, as on Cluster") : qsTr("The links, all assumed")
    }

    FactList {
        facts: sheet.job.facts.clusterFacts
        Layout.fillWidth: true
    }
}

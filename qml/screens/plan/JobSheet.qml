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

    onOpened: settings.focusFirst()

    SettingsForm {
        id: settings

        columns: 1
        form: sheet.job
        shows: field => field.tucked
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

import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The model, the cluster, the job and the pins.
Column {
    id: panel

    required property JobForm job

    signal modelRequested
    signal configRequested
    signal gpuCountRequested
    signal gpuTypeRequested

    component Rule: Item {
        height: Theme.space(5)
        width: parent.width

        Divider {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
        }
    }

    function focusFirst() {
        model.forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.space(10)

    FigureHeading { title: qsTr("Model") }

    Button {
        id: model

        objectName: "model"
        text: panel.job.modelName
        width: panel.width

        Accessible.name: qsTr("Model: %1").arg(text)
        onTriggered: panel.modelRequested()
    }

    FactList {
        caution: panel.job.modelWarning
        facts: panel.job.modelFacts
    }

    Button {
        implicitHeight: Theme.px(28)
        text: qsTr("Open config.json…")
        width: panel.width
        onTriggered: panel.configRequested()
    }

    Rule {}

    FigureHeading {
        remark: panel.job.fromCluster ? qsTr("as on Cluster") : qsTr("links assumed")
        title: qsTr("GPUs")
    }

    Row {
        spacing: Theme.gapSmall

        Button {
            id: count

            horizontalPadding: Theme.gapSmall
            text: panel.job.gpuCount
            width: Math.max(implicitWidth, Theme.px(52))

            Accessible.name: qsTr("GPU count: %1").arg(text)
            onTriggered: panel.gpuCountRequested()
        }

        Button {
            horizontalPadding: Theme.gapTiny
            text: panel.job.gpuName
            width: panel.width - count.width - Theme.gapSmall

            Accessible.name: qsTr("GPU type: %1").arg(text)
            onTriggered: panel.gpuTypeRequested()
        }
    }

    FactList {
        caution: panel.job.clusterCaution
        facts: panel.job.clusterFacts
    }

    Rule {}

    FormFields {
        columns: 2
        fields: panel.job.fields
        prominent: true
        refused: panel.job.problem !== ""
        spacing: Theme.gapSmall
        width: panel.width
        onChosen: (field, choice) => panel.job.choose(field, choice)
        onTyped: (field, text) => panel.job.type(field, text)
    }

    Notice {
        accent: Theme.no
        objectName: "jobProblem"
        text: panel.job.problem
        width: panel.width
    }

    FactList {
        facts: panel.job.jobFacts
    }

    FactList {
        caution: panel.job.pinned ? qsTr("Pinned: %1.").arg(panel.job.pinned) : ""
        visible: caution !== ""
    }
}

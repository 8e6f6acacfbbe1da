import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Previews an export before it is written to a folder, a file or the clipboard.
Sheet {
    id: sheet

    required property TrainingPage plan
    readonly property PlanExport exporter: plan.exporter
    readonly property bool refused: exporter.refusal !== ""

    closeText: qsTr("Cancel")
    preferredHeight: Theme.px(640)
    preferredWidth: Theme.px(600)
    problem: exporter.problem
    title: qsTr("Launch files")

    Component.onCompleted: plan.startExport()
    onClosed: plan.endExport()
    onOpened: target.focusChoice()

    ChipStrip {
        id: target

        currentIndex: sheet.exporter.target
        labels: sheet.exporter.targets
        mostColumns: 3
        title: qsTr("Export for")
        Layout.fillWidth: true
        onChosen: index => sheet.plan.exportTo(index)
    }

    Flow {
        spacing: Theme.gapSmall
        Layout.fillWidth: true

        Button {
            objectName: "deliver"
            primary: true
            text: sheet.refused ? qsTr("Use the nearest layout") : qsTr("Save the launch files…")
            whyDisabled: sheet.exporter.seeking ? qsTr("It is still being looked for.") : !sheet.refused ? sheet.exporter.whyNoFolder : sheet.exporter.hasNearest ? "" : qsTr("There is no other layout to offer.")
            onTriggered: sheet.refused ? sheet.plan.exportNearest() : sheet.exporter.saveFolder()
        }

        Button {
            text: qsTr("Replace those files")
            visible: sheet.exporter.question !== ""
            onTriggered: sheet.exporter.replaceFiles()
        }

        Button {
            text: qsTr("Copy the text")
            whyDisabled: sheet.exporter.refusal
            onTriggered: sheet.exporter.copy()
        }

        Button {
            text: qsTr("Save the text…")
            whyDisabled: sheet.exporter.refusal
            onTriggered: sheet.exporter.save()
        }
    }

    Notice {
        objectName: "question"
        text: sheet.exporter.question
        Layout.fillWidth: true
    }

    Readout {
        speech: `${sheet.exporter.heading} ${sheet.exporter.refusal} ${sheet.exporter.caution} ${notes.text}`
        Layout.fillWidth: true

        Label {
            text: sheet.exporter.heading
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        Notice {
            accent: Theme.no
            objectName: "refusal"
            text: sheet.exporter.refusal
            Layout.fillWidth: true
        }

        Notice {
            objectName: "caution"
            text: sheet.exporter.caution
            Layout.fillWidth: true
        }

        Note {
            id: notes

            text: Array.from(sheet.exporter.notes).join("\n")
            visible: text !== ""
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }

    CodeView {
        lines: Array.from(sheet.exporter.lines)
        name: qsTr("Preview")
        objectName: "preview"
        visible: !sheet.refused
        Layout.fillWidth: true
    }

    Connections {
        function onDelivered() {
            sheet.close()
        }

        target: sheet.exporter
    }
}

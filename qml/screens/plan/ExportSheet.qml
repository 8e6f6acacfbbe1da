import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Shows what an export holds before it goes to the clipboard or a file.
Sheet {
    id: sheet

    required property PlanViewModel plan
    readonly property PlanExport exporter: plan.exporter
    readonly property bool refused: exporter.refusal !== ""

    closeText: qsTr("Cancel")
    preferredHeight: Theme.px(640)
    preferredWidth: Theme.px(600)
    problem: exporter.problem
    title: qsTr("Export")

    Component.onCompleted: plan.exportTo(plan.job.framework > 0 ? plan.job.framework - 1 : exporter.target)
    onClosed: plan.endExport()
    onOpened: target.focusChoice()

    ChipStrip {
        id: target

        currentIndex: sheet.exporter.target
        labels: sheet.exporter.targets
        title: qsTr("Export for")
        Layout.fillWidth: true
        onChosen: index => sheet.plan.exportTo(index)
    }

    Flow {
        spacing: Theme.gapSmall
        Layout.fillWidth: true

        Button {
            id: first

            objectName: "deliver"
            primary: true
            text: sheet.refused ? qsTr("Use the nearest layout") : qsTr("Copy")
            whyDisabled: sheet.exporter.seeking ? qsTr("It is still being looked for.") : sheet.refused && !sheet.exporter.hasNearest ? qsTr("There is no other layout to offer.") : ""
            onTriggered: sheet.refused ? sheet.plan.exportNearest() : sheet.exporter.copy()
        }

        Button {
            text: qsTr("Save…")
            whyDisabled: sheet.exporter.refusal
            onTriggered: sheet.exporter.save()
        }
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

    Readout {
        speech: preview.text
        visible: !sheet.refused
        Layout.fillWidth: true

        Label {
            id: preview

            font.family: Theme.fixedFamily
            objectName: "preview"
            padding: Theme.gap
            size: Theme.noteSize
            text: Array.from(sheet.exporter.lines).join("\n")
            wrapMode: Text.WrapAtWordBoundaryOrAnywhere
            Layout.fillWidth: true

            Rectangle {
                anchors.fill: parent
                color: Theme.sunken
                radius: Theme.controlRadius
                z: -1
            }
        }
    }

    Connections {
        function onDelivered() {
            sheet.close()
        }

        target: sheet.exporter
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Decide's inputs: the three strips, the memory summary, and Evaluate and Reset.
Region {
    id: panel

    required property DecideViewModel decide
    property bool singleKeys: true
    property bool compact: false
    readonly property bool wide: width >= Theme.px(420)

    signal confirmed
    signal sheetRequested(string name)

    function focusChoices() {
        modelStrip.focusChoice()
    }

    component Strip: ChipStrip {
        required property ChoiceStrip choices
        required property string sheet

        chipHeight: Theme.px(panel.compact ? 25 : 30)
        currentIndex: choices.currentIndex
        labels: choices.labels
        regularCount: choices.optionCount
        Layout.fillWidth: true

        onChosen: index => choices.choose(index)
        onConfirmed: panel.confirmed()
        onMoreRequested: panel.sheetRequested(sheet)
    }

    implicitHeight: area.contentHeight + actions.height + 2 * actions.anchors.bottomMargin
    name: qsTr("Choices")

    Rectangle {
        anchors.fill: parent
        color: Theme.surface
    }

    ScrollArea {
        id: area

        anchors.bottom: actions.top
        anchors.bottomMargin: actions.anchors.bottomMargin
        anchors.top: parent.top
        contentHeight: column.y + column.implicitHeight + 6
        width: parent.width

        ColumnLayout {
            id: column

            objectName: "choiceColumn"
            spacing: panel.compact ? Theme.space(9) : Theme.gutter
            width: area.width - 2 * x
            x: Theme.margin
            y: panel.compact ? Theme.space(10) : Theme.margin

            Strip {
                id: modelStrip

                choices: panel.decide.modelStrip
                moreName: qsTr("More models")
                mostColumns: panel.wide ? 6 : 3
                objectName: "modelStrip"
                remark: panel.decide.modelFacts
                sheet: "Model"
                title: qsTr("Model size")
            }

            Notice {
                text: panel.decide.modelWarning
                Layout.fillWidth: true
            }

            Strip {
                choices: panel.decide.gpuCountStrip
                moreName: qsTr("More GPU counts")
                mostColumns: panel.wide ? 7 : 4
                objectName: "gpuCountStrip"
                sheet: "GpuCount"
                title: qsTr("GPU count")
            }

            Strip {
                choices: panel.decide.gpuTypeStrip
                moreName: qsTr("More GPU types")
                mostColumns: panel.wide ? 4 : 2
                objectName: "gpuTypeStrip"
                sheet: "GpuType"
                title: qsTr("GPU type")
            }

            Readout {
                speech: panel.decide.clusterNote
                visible: speech !== ""
                Layout.fillWidth: true

                Note {
                    objectName: "clusterNote"
                    text: panel.decide.clusterNote
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                }
            }

            Divider {}

            MemoryPanel {
                compact: panel.compact
                memory: panel.decide.memory
                objectName: "memorySummary"
                visible: panel.decide.ready
                Layout.fillWidth: true
            }

            Prose {
                text: panel.decide.missing
                visible: !panel.decide.ready
                Layout.fillWidth: true
            }
        }
    }

    Divider {
        anchors.top: area.bottom
        visible: area.scrolls
        width: parent.width
    }

    RowLayout {
        id: actions

        anchors.bottom: parent.bottom
        anchors.bottomMargin: panel.compact ? Theme.space(10) : Theme.gutter
        objectName: "actions"
        spacing: Theme.gapSmall
        width: parent.width - 2 * x
        x: Theme.margin

        Button {
            readonly property WalkStepper stepper: panel.decide.stepper

            implicitHeight: Theme.px(panel.compact ? 32 : 36)
            horizontalPadding: Theme.gapSmall
            keyHint: panel.singleKeys ? qsTr("Space") : ""
            objectName: "evaluate"
            primary: true
            text: stepper.phase !== WalkStepper.Deciding ? qsTr("Evaluate") : stepper.paused ? qsTr("Resume") : qsTr("Pause")
            whyDisabled: panel.decide.missing
            Layout.fillWidth: true
            onClicked: panel.decide.evaluate()
        }

        Button {
            horizontalPadding: Theme.gapSmall
            keyHint: panel.singleKeys ? qsTr("R") : ""
            objectName: "reset"
            text: qsTr("Reset")
            Layout.fillHeight: true
            onTriggered: panel.decide.stepper.reset()
        }
    }
}

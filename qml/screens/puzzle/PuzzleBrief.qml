import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A puzzle's title, what it asks, and how the program stands against each goal.
Region {
    id: brief

    required property Builder builder
    readonly property list<goalRow> goals: builder.goals

    signal puzzlesRequested
    signal homeworkRequested

    function enter() {
        words.forceActiveFocus(Qt.TabFocusReason)
    }

    implicitHeight: column.implicitHeight
    name: qsTr("Puzzle")

    ColumnLayout {
        id: column

        spacing: Theme.gapTiny
        width: brief.width

        RowLayout {
            spacing: 0

            Label {
                elide: Text.ElideRight
                maximumLineCount: 2
                strong: true
                text: brief.builder.index >= 0 ? `${brief.builder.index + 1} · ${brief.builder.title}` : brief.builder.title
                wrapMode: Text.Wrap
                Layout.fillWidth: true
                Layout.preferredWidth: 0
            }

            Button {
                flat: true
                iconName: "previous"
                text: qsTr("Previous puzzle")
                visible: !brief.builder.isHomework
                whyDisabled: brief.builder.index > 0 ? "" : qsTr("This is the first.")
                onTriggered: brief.builder.openAt(brief.builder.index - 1)
            }

            Button {
                flat: true
                iconName: "next"
                objectName: "nextPuzzle"
                text: qsTr("Next puzzle")
                visible: !brief.builder.isHomework
                whyDisabled: brief.builder.hasNext ? "" : qsTr("This is the last.")
                onTriggered: brief.builder.openAt(brief.builder.index + 1)
            }

            Button {
                flat: true
                iconName: "menu"
                text: qsTr("All puzzles")
                onTriggered: brief.puzzlesRequested()
            }
        }

        Button {
            objectName: "backToHomework"
            text: qsTr("Back to the homework")
            visible: brief.builder.isHomework
            Layout.fillWidth: true
            onTriggered: brief.homeworkRequested()
        }

        Readout {
            id: words

            speech: `${brief.builder.title}. ${brief.builder.brief}`
            Layout.fillWidth: true

            Prose {
                lineHeight: 1.08
                size: Theme.controlSize
                text: brief.builder.brief
                Layout.fillWidth: true
            }
        }

        Readout {
            objectName: "goals"
            speech: brief.builder.goalSpeech
            Layout.fillWidth: true
            Layout.topMargin: Theme.gapTiny

            Column {
                spacing: Theme.gapTiny
                Layout.fillWidth: true

                Repeater {
                    model: brief.goals.length

                    RowLayout {
                        id: row

                        required property int index
                        readonly property goalRow goal: brief.goals[Math.min(index, brief.goals.length - 1)]

                        spacing: Theme.gapSmall
                        width: brief.width

                        Icon {
                            color: row.goal.met ? Theme.yes : Theme.no
                            name: row.goal.met ? "check" : "cross"
                            weight: 2.2
                        }

                        Label {
                            strong: !row.goal.met
                            text: row.goal.name
                            wrapMode: Text.Wrap
                            Layout.fillWidth: true
                        }

                        Label {
                            color: row.goal.met ? Theme.muted : Theme.no
                            text: row.goal.found
                        }
                    }
                }
            }
        }
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The lessons to choose from and the self-check, or the exercise that is being asked.
PlayScreen {
    id: screen

    required property Session session
    required property LearnViewModel viewModel
    readonly property bool checking: viewModel.selfCheck.active
    readonly property var entries: Array.from(viewModel.lessons)
    readonly property bool stacked: width < Theme.px(900)

    objectName: "learn"
    regions: !checking ? [lessons, selfCheck] : exercise.hasMatrix ? [exercise.questionRegion, exercise.matrixRegion] : [exercise.questionRegion]

    onCheckingChanged: {
        if (visible)
            refocus.restart()
    }
    onFocusChoices: checking ? exercise.focusAnswer() : cards.itemAt(Math.max(0, entries.findIndex(entry => !entry.finished))).forceActiveFocus()
    onFocusLost: focusChoices()
    onOpenRequested: viewModel.pickLesson()
    onSummaryRequested: session.announcer.announce(viewModel.summary())

    Delay {
        id: refocus

        interval: 0

        onTimeout: screen.checking ? exercise.focusAnswer() : selfCheck.focusStart()
    }

    ScrollArea {
        id: page

        anchors.fill: parent
        contentHeight: content.height + 2 * content.y

        Item {
            id: content

            height: screen.checking ? exercise.height : Math.max(lessons.height, selfCheck.y + selfCheck.height)
            width: Math.min(page.width - 2 * Theme.gutter, Theme.px(screen.checking ? 1040 : 1160))
            x: Math.round((page.width - width) / 2)
            y: Theme.padding

            Region {
                id: lessons

                height: list.height
                name: qsTr("Lessons")
                visible: !screen.checking
                width: screen.stacked ? content.width : content.width - Theme.px(400) - Theme.padding

                Column {
                    id: list

                    spacing: Theme.gap
                    width: parent.width

                    Column {
                        id: heading

                        spacing: Theme.gapTiny
                        width: parent.width

                        Label {
                            size: Theme.resultSize
                            strong: true
                            text: lessons.name
                        }

                        Prose {
                            text: qsTr("Each takes a few minutes, and runs beside the real screens. F4 opens the glossary at any time.")
                            width: parent.width
                        }
                    }

                    Repeater {
                        id: cards

                        model: screen.entries.length

                        LessonCard {
                            entry: screen.entries[index]
                            width: list.width

                            Keys.onDownPressed: cards.itemAt(Math.min(index + 1, cards.count - 1)).forceActiveFocus()
                            Keys.onUpPressed: cards.itemAt(Math.max(index - 1, 0)).forceActiveFocus()
                            onClicked: screen.viewModel.startLesson(index)
                        }
                    }

                    Button {
                        text: qsTr("Open a lesson file…")
                        onTriggered: screen.openRequested()
                    }
                }
            }

            SelfCheckCard {
                id: selfCheck

                learn: screen.viewModel
                visible: !screen.checking
                width: content.width - x
                x: screen.stacked ? 0 : lessons.width + Theme.padding
                y: screen.stacked ? lessons.height + Theme.padding : heading.height + list.spacing
                onClearRequested: sheets.show(clearSheet)
            }

            ExerciseView {
                id: exercise

                check: screen.viewModel.selfCheck
                objectName: "exercise"
                visible: screen.checking
                width: content.width
            }
        }
    }

    FileDrop {
        invitation: qsTr("Drop a lesson file")
        onDropped: event => screen.viewModel.openUrl(event.urls[0])
    }

    SheetHost {
        id: sheets
    }

    Component {
        id: clearSheet

        ClearProgressSheet {
            learn: screen.viewModel
        }
    }
}

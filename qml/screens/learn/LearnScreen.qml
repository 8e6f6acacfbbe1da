import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The lessons to choose from, with the cards beside them. An exercise, a result or homework takes their place.
PlayScreen {
    id: screen

    required property Session session
    required property LearnViewModel viewModel
    readonly property bool checking: viewModel.selfCheck.active
    readonly property bool reporting: viewModel.results.active
    readonly property int homeworkPage: reporting ? Homework.Closed : viewModel.homework.page
    readonly property bool choosing: !checking && !reporting && homeworkPage === Homework.Closed
    readonly property list<lessonEntry> entries: viewModel.lessons
    property bool wasChecking: false
    property bool wasAtHomework: false
    readonly property bool stacked: width < Theme.px(900)

    objectName: "learn"
    regions: homework.page ? Array.from(homework.page.regions) : choosing ? [lessons, ...(records.wanted ? [records] : []), lecture, homeworkCard, selfCheck] : reporting ? [results] : exercise.hasMatrix ? [exercise.questionRegion, exercise.matrixRegion] : [exercise.questionRegion]

    onCheckingChanged: {
        if (visible)
            refocus.restart()
    }

    onReportingChanged: {
        if (visible)
            refocus.restart()
    }
    onFocusChoices: homework.page ? homework.page.focusWork() : reporting ? results.focusScore() : checking ? exercise.focusAnswer() : cards.itemAt(Math.max(0, Array.from(entries).findIndex(entry => !entry.finished))).forceActiveFocus()
    onFocusLost: focusChoices()
    onOpenRequested: homeworkPage === Homework.Closed ? viewModel.pickLesson() : viewModel.homework.pickFile()
    onSummaryRequested: session.announcer.announce(viewModel.summary())

    // The same page may open again, on another assignment.
    Connections {
        function onPageChanged() {
            if (screen.visible)
                refocus.restart()
        }

        target: screen.viewModel.homework
    }

    Delay {
        id: refocus

        interval: 0

        onTimeout: {
            if (screen.visible)
                screen.choosing && screen.wasChecking ? selfCheck.focusStart() : screen.choosing && screen.wasAtHomework ? homeworkCard.enter() : screen.focusChoices()
            screen.wasChecking = screen.checking
            screen.wasAtHomework = screen.homeworkPage !== Homework.Closed
        }
    }

    ScrollArea {
        id: page

        anchors.fill: parent
        contentHeight: content.height + 2 * content.y
        visible: screen.homeworkPage === Homework.Closed

        Item {
            id: content

            height: screen.reporting ? results.height : screen.checking ? exercise.height : Math.max(lessons.height, selfCheck.y + selfCheck.height)
            width: Math.min(page.width - 2 * Theme.gutter, Theme.px(screen.reporting ? 820 : screen.checking ? 1040 : 1160))
            x: Math.round((page.width - width) / 2)
            y: Theme.padding

            Region {
                id: lessons

                height: list.height
                name: qsTr("Lessons")
                visible: screen.choosing
                width: screen.stacked ? content.width : content.width - Theme.px(400) - Theme.padding

                Column {
                    id: list

                    spacing: Theme.gapSmall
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
                            entry: screen.entries[Math.min(index, screen.entries.length - 1)]
                            width: list.width

                            Keys.onDownPressed: cards.itemAt(Math.min(index + 1, cards.count - 1)).forceActiveFocus()
                            Keys.onPressed: event => {
                                event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End
                                if (event.accepted)
                                    cards.itemAt(event.key === Qt.Key_Home ? 0 : cards.count - 1).forceActiveFocus()
                            }
                            Keys.onUpPressed: cards.itemAt(Math.max(index - 1, 0)).forceActiveFocus()
                            onClicked: screen.viewModel.startLesson(index)
                            onRemovalRequested: screen.viewModel.removeLesson(index)
                        }
                    }

                    Flow {
                        spacing: Theme.gapSmall
                        width: list.width

                        Button { text: qsTr("Open a lesson file…"); onTriggered: screen.openRequested() }
                        Button { objectName: "exportLesson"; text: qsTr("Export a lesson…"); onTriggered: screen.lessonExportRequested() }
                    }
                }
            }

            RecordsCard {
                id: records

                readonly property bool wanted: rows.length > 0

                records: screen.viewModel.records
                visible: screen.choosing && wanted
                width: content.width - x
                x: screen.stacked ? 0 : lessons.width + Theme.padding
                y: screen.stacked ? lessons.height + Theme.padding : heading.height + list.spacing
                onAllRequested: sheets.show(recordsSheet)
            }

            LectureCard {
                id: lecture

                visible: screen.choosing
                width: records.width
                x: records.x
                y: records.y + (records.wanted ? records.height + Theme.gap : 0)
                onRequested: toEdit => screen.lectureRequested(toEdit)
            }

            HomeworkCard {
                id: homeworkCard

                homework: screen.viewModel.homework
                visible: screen.choosing
                width: lecture.width
                x: lecture.x
                y: lecture.y + lecture.height + Theme.gap
                onAllRequested: sheets.show(homeworkSheet)
            }

            SelfCheckCard {
                id: selfCheck

                learn: screen.viewModel
                visible: screen.choosing
                width: lecture.width
                x: lecture.x
                y: homeworkCard.y + homeworkCard.height + Theme.gap
                onClearRequested: sheets.show(clearSheet)
            }

            ExerciseView {
                id: exercise

                check: screen.viewModel.selfCheck
                objectName: "exercise"
                visible: screen.checking && !screen.reporting
                width: content.width
            }

            ResultsView {
                id: results

                objectName: "results"
                results: screen.viewModel.results
                visible: screen.reporting
                width: content.width
                onPuzzleRequested: id => screen.session.openPuzzle(id)
                onNextRequested: {
                    const challenge = screen.viewModel.results.screen
                    if (challenge === "") {
                        screen.viewModel.startNextLesson()
                    } else {
                        screen.roundRequested(challenge)
                        screen.viewModel.results.close()
                    }
                }
            }
        }
    }

    HomeworkHost {
        id: homework

        anchors.fill: parent
        homework: screen.viewModel.homework
        shown: screen.homeworkPage
    }

    FileDrop {
        invitation: screen.homeworkPage === Homework.Marking ? qsTr("Drop hand-ins, or their folder") : qsTr("Drop a lesson, an assignment or hand-ins")
        onDropped: event => screen.viewModel.openUrls(event.urls)
    }

    SheetHost {
        id: sheets
    }

    Component {
        id: recordsSheet

        RecordsSheet {
            learn: screen.viewModel
        }
    }

    Component {
        id: homeworkSheet

        HomeworkSheet {
            homework: screen.viewModel.homework
        }
    }

    Component {
        id: clearSheet

        ClearProgressSheet {
            learn: screen.viewModel
        }
    }
}

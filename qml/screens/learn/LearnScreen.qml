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
    property bool wasChecking: false
    property bool wasAtHomework: false
    readonly property bool stacked: width < Theme.px(900)

    // Waits for the new page to be built.
    function refocusSoon() {
        if (visible)
            refocus.restart()
    }

    // Back among the lessons, the focus returns to the card that the user left from.
    function restoreFocus() {
        if (choosing && wasChecking)
            practice.enter()
        else if (choosing && wasAtHomework)
            homeworkCard.enter()
        else
            focusChoices()
    }

    objectName: "learn"
    regions: homework.page ? Array.from(homework.page.regions)
        : choosing ? [lessons, ...(records.wanted ? [records] : []), practice, homeworkCard, lecture]
        : reporting ? [results]
        : exercise.hasMatrix ? [exercise.questionRegion, exercise.matrixRegion] : [exercise.questionRegion]
    savesItself: homeworkPage === Homework.Setting

    onCheckingChanged: refocusSoon()
    onFocusChoices: homework.page ? homework.page.focusWork() : reporting ? results.focusScore() : checking ? exercise.focusAnswer() : path.focusLesson(path.next)
    onFocusLost: focusChoices()
    onOpenRequested: homeworkPage === Homework.Closed ? viewModel.pickLesson() : viewModel.homework.pickFile()
    onReportingChanged: refocusSoon()
    onSaveRequested: viewModel.homework.editor.whyIncomplete === "" ? viewModel.homework.editor.saveTeachersCopy() : Speech.mention(viewModel.homework.editor.whyIncomplete)
    onSummaryRequested: session.announcer.announce(viewModel.summary())

    // The same page may open again, on another assignment.
    Connections {
        function onPageChanged() {
            screen.refocusSoon()
        }

        target: screen.viewModel.homework
    }

    Delay {
        id: refocus

        interval: 0

        onTimeout: {
            if (screen.visible)
                screen.restoreFocus()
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

            height: screen.reporting ? results.height : screen.checking ? exercise.height : Math.max(lessons.height, lecture.y + lecture.height)
            width: Math.min(page.width - 2 * Theme.gutter, Theme.px(screen.reporting ? 820 : screen.checking ? 1040 : 1160))
            x: Math.round((page.width - width) / 2)
            y: Theme.padding

            Region {
                id: lessons

                height: list.height
                name: qsTr("Lessons")
                visible: screen.choosing
                width: screen.stacked ? content.width : content.width - Theme.px(368) - Theme.gap

                // Each chapter says its own name.
                Accessible.ignored: true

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

                    LessonPath {
                        id: path

                        learn: screen.viewModel
                        width: list.width
                    }

                    Flow {
                        spacing: Theme.gapSmall
                        width: list.width

                        Button { quiet: true; text: qsTr("Open a lesson file…"); onTriggered: screen.openRequested() }
                        Button { quiet: true; text: qsTr("Export a lesson…"); onTriggered: screen.lessonExportRequested() }
                    }
                }
            }

            RecordsCard {
                id: records

                readonly property bool wanted: rows.length > 0

                records: screen.viewModel.records
                visible: screen.choosing && wanted
                width: content.width - x
                x: screen.stacked ? 0 : lessons.width + Theme.gap
                y: screen.stacked ? lessons.height + Theme.padding : heading.height + list.spacing
                onAllRequested: sheets.show(recordsSheet)
            }

            PracticeCard {
                id: practice

                visible: screen.choosing
                width: records.width
                x: records.x
                y: records.y + (records.wanted ? records.height + Theme.gap : 0)
                onCheckRequested: sheets.show(selfCheckSheet)
                onPuzzleRequested: screen.session.openNextPuzzle()
                onScoresRequested: sheets.show(scoresSheet)
            }

            HomeworkCard {
                id: homeworkCard

                homework: screen.viewModel.homework
                visible: screen.choosing
                width: records.width
                x: records.x
                y: practice.y + practice.height + Theme.gap
                onAllRequested: sheets.show(homeworkSheet)
            }

            LectureCard {
                id: lecture

                session: screen.session
                visible: screen.choosing
                width: records.width
                x: records.x
                y: homeworkCard.y + homeworkCard.height + Theme.gap
                onRequested: toEdit => screen.lectureRequested(toEdit)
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
        id: selfCheckSheet

        SelfCheckSheet {
            check: screen.viewModel.selfCheck
        }
    }

    Component {
        id: scoresSheet

        ScoresSheet {
            learn: screen.viewModel
            onClearRequested: sheets.show(clearSheet)
        }
    }

    Component {
        id: clearSheet

        ClearProgressSheet {
            learn: screen.viewModel
        }
    }
}

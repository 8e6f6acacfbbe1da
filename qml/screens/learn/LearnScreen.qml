import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The lessons to choose from and the self-check, or the exercise that is being asked.
PlayScreen {
    id: screen

    required property Session session
    readonly property LearnViewModel learn: session.learn
    readonly property bool checking: learn.selfCheck.active
    readonly property var entries: Array.from(learn.lessons)
    readonly property bool stacked: width < Theme.px(900)

    objectName: "learn"
    regions: !checking ? [lessons, selfCheck] : exercise.hasMatrix ? [exercise.questionRegion, exercise.matrixRegion] : [exercise.questionRegion]

    onCheckingChanged: refocus.restart()
    onFocusChoices: checking ? exercise.focusAnswer() : cards.itemAt(Math.max(0, entries.findIndex(entry => !entry.finished))).forceActiveFocus()
    onFocusLost: focusChoices()
    onOpenRequested: learn.pickLesson()
    onSummaryRequested: session.announcer.announce(checking
        ? qsTr("%1. %2 %3").arg(learn.selfCheck.heading).arg(learn.selfCheck.asker.given).arg(learn.selfCheck.asker.prompt)
        : qsTr("Learn. %Ln lesson(s) and a self-check. Enter starts a lesson, and F4 opens the glossary.", "", entries.length))

    Timer {
        id: refocus

        interval: 0

        onTriggered: screen.checking ? exercise.focusAnswer() : selfCheck.focusStart()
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
                            onClicked: screen.learn.startLesson(index)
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

                learn: screen.learn
                visible: !screen.checking
                width: content.width - x
                x: screen.stacked ? 0 : lessons.width + Theme.padding
                y: screen.stacked ? lessons.height + Theme.padding : heading.height + list.spacing
                onClearRequested: sheets.show(clearSheet)
            }

            ExerciseView {
                id: exercise

                check: screen.learn.selfCheck
                objectName: "exercise"
                visible: screen.checking
                width: content.width
            }
        }
    }

    FileDrop {
        invitation: qsTr("Drop a lesson file")
        onDropped: event => screen.learn.openUrl(event.urls[0])
    }

    SheetHost {
        id: sheets
    }

    Component {
        id: clearSheet

        ClearProgressSheet {
            learn: screen.learn
        }
    }
}

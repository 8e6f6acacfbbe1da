import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A lesson's step, beside the screen that it talks about.
Region {
    id: panel

    required property LessonPlayer lesson
    required property Screens screens
    required property CloseUpLoader closeUp
    required property Dialogs dialogs
    readonly property bool lastStep: lesson.stepIndex === lesson.stepCount - 1
    readonly property bool questionOpen: lesson.asks && !lesson.asker.isSettled

    function enterFigure() {
        if (closeUp.wanted)
            closeUp.enter()
        else if (pointer.target)
            pointer.focusTarget()
        else
            screens.current.focusChoices()
    }

    name: qsTr("Lesson")
    objectName: "lessonPanel"

    Keys.onPressed: event => {
        if (event.key === Qt.Key_PageDown || event.key === Qt.Key_PageUp)
            lesson.closeUp = false
        screens.current.takeKey(event, false)
    }
    Keys.onDownPressed: area.scrollBy(1)
    Keys.onUpPressed: area.scrollBy(-1)
    onTakeFocus: lesson.asks ? form.focusAnswer() : next.forceActiveFocus()
    onYieldFocus: enterFigure()

    Connections {
        function onMoved() {
            pointer.aim()
            panel.takeFocus()
            area.contentY = 0
            showQuestion.restart()
        }

        target: panel.lesson
    }

    Connections {
        function onMarked() {
            pointer.aim()
        }

        target: panel.lesson.asker
    }

    // Large text can push the question and its answer below the fold.
    Delay {
        id: showQuestion

        interval: 30

        onTimeout: {
            area.contentY = 0
            if (panel.lesson.asks) {
                area.reveal(form.question)
                area.reveal(area.focusItem)
            }
        }
    }

    Pointer {
        id: pointer

        anchors.fill: parent
        parent: panel.screens
        point: panel.lesson.pointedItem
        screen: panel.screens.current
    }

    Rectangle {
        anchors.fill: parent
        anchors.rightMargin: -border.width
        border.color: Theme.hairline
        border.width: Theme.line
        color: Theme.surface
    }

    ScrollArea {
        id: area

        contentHeight: column.implicitHeight + 2 * column.y
        height: rule.y
        width: panel.width

        ColumnLayout {
            id: column

            objectName: "lessonText"
            spacing: Theme.gap
            width: area.width - 2 * x
            x: Theme.margin
            y: Theme.gutter

            RowLayout {
                Label {
                    strong: true
                    text: panel.lesson.title
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                }

                Note {
                    text: qsTr("Step %1 of %2").arg(panel.lesson.stepIndex + 1).arg(panel.lesson.stepCount)
                }
            }

            Row {
                id: track

                spacing: panel.lesson.stepCount > 20 ? 1 : Theme.gapTiny

                Repeater {
                    model: panel.lesson.stepCount

                    Rectangle {
                        required property int index

                        border.color: Theme.edge
                        border.width: index > panel.lesson.stepIndex ? Theme.line : 0
                        color: index > panel.lesson.stepIndex ? Theme.surface : Theme.action
                        height: Theme.px(6)
                        radius: height / 2
                        width: (column.width + track.spacing) / panel.lesson.stepCount - track.spacing
                    }
                }
            }

            Readout {
                speech: panel.lesson.speech
                Layout.fillWidth: true

                Label {
                    objectName: "stepTitle"
                    size: panel.height < Theme.px(400) ? Theme.titleSize : Theme.figureSize
                    strong: true
                    text: panel.lesson.stepTitle
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                }

                Prose {
                    color: Theme.text
                    text: panel.lesson.text
                    Layout.fillWidth: true
                }
            }

            Flow {
                spacing: Theme.gapSmall
                Layout.fillWidth: true

                Button {
                    implicitHeight: Theme.px(26)
                    objectName: "showMe"
                    keyHint: "F9"
                    quiet: true
                    text: qsTr("Go to %1").arg(panel.lesson.pointName)
                    visible: pointer.target !== null || panel.closeUp.wanted
                    width: Math.min(implicitWidth, column.width)
                    onTriggered: panel.enterFigure()
                }

                Button {
                    implicitHeight: Theme.px(26)
                    horizontalPadding: Theme.gapSmall
                    objectName: "wholeScreen"
                    quiet: true
                    text: panel.lesson.closeUp ? qsTr("Whole screen") : qsTr("Close-up")
                    visible: panel.lesson.offersCloseUp && panel.closeUp.fits
                    onTriggered: {
                        panel.lesson.closeUp = !panel.lesson.closeUp
                        pointer.aim()
                    }
                }

                Button {
                    implicitHeight: Theme.px(26)
                    horizontalPadding: Theme.gapSmall
                    quiet: true
                    text: qsTr("Glossary")
                    onTriggered: panel.dialogs.showGlossary()
                }
            }

            Divider {
                visible: form.visible
            }

            QuestionForm {
                id: form

                asker: panel.lesson.asker
                nextText: panel.lastStep ? qsTr("Finish") : qsTr("Next step")
                visible: panel.lesson.asks
                Layout.fillWidth: true
                onNextRequested: panel.lesson.goTo(panel.lesson.stepIndex + 1)
            }
        }
    }

    Divider {
        id: rule

        width: panel.width
        y: navigation.y - Theme.gapSmall
    }

    RowLayout {
        id: navigation

        objectName: "lessonNavigation"
        width: panel.width - 2 * x
        x: Theme.gap
        y: panel.height - height - Theme.gapSmall

        Button {
            flat: true
            text: qsTr("Back")
            whyDisabled: panel.lesson.stepIndex === 0 ? qsTr("This is the first step.") : ""
            onTriggered: panel.lesson.goTo(panel.lesson.stepIndex - 1)
        }

        Button {
            flat: true
            horizontalPadding: Theme.gapTiny
            text: panel.width < Theme.px(300) ? qsTr("Leave") : qsTr("Leave lesson")
            Layout.fillWidth: true
            onTriggered: panel.lesson.leave()
        }

        Button {
            id: next

            flat: panel.lesson.asks
            primary: !flat
            text: panel.questionOpen ? qsTr("Skip") : panel.lastStep ? qsTr("Finish") : qsTr("Next")
            onTriggered: panel.lesson.goTo(panel.lesson.stepIndex + 1)
        }
    }
}

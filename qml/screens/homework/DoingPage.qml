import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The student's page: first their name, and then the questions beside the one that they are answering.
HomeworkPage {
    id: page

    readonly property StudentDesk desk: homework.desk
    readonly property bool hasMatrix: desk.node.gpuCount > 0

    function begin() {
        refusal.text = desk.begin(student.text)
        refusal.text === "" ? focusWork() : Speech.mention(refusal.text)
    }

    bodyHeight: desk.begun ? Math.max(outline.y + outline.height, figure.y + figure.height) : welcome.y + welcome.height
    objectName: "doing"
    regions: !desk.begun ? [headRegion, welcome] : hasMatrix ? [headRegion, outline, question, figure] : [headRegion, outline, question]
    remark: desk.begun ? desk.student : ""
    title: desk.title

    onFocusWork: desk.begun ? form.focusAnswer() : student.focusInput()

    actions: [
        Button {
            quiet: true
            text: qsTr("Change the name")
            visible: page.desk.begun
            Accessible.description: qsTr("It is now %1. Another name has other numbers.").arg(page.desk.student)

            onTriggered: {
                page.desk.changeStudent()
                page.focusWork()
            }
        },
        Button {
            id: handIn

            objectName: "handIn"
            primary: true
            text: qsTr("Hand in…")
            visible: page.desk.begun
            Accessible.description: page.desk.status
            onTriggered: page.desk.gaps() === "" ? page.desk.handIn() : page.sheets.show(handInSheet)
        }
    ]

    Component {
        id: handInSheet

        HandInSheet {
            desk: page.desk
            onGapRequested: form.goTo(Array.from(page.desk.rows).findIndex(row => !row.done))
        }
    }

    Panel {
        id: welcome

        name: qsTr("Your name")
        spacing: Theme.gutter
        visible: !page.desk.begun
        width: Math.min(page.bodyWidth, Theme.px(560))
        x: Math.round((page.bodyWidth - width) / 2)
        y: page.stacked ? 0 : Theme.px(48)

        SpokenProse {
            color: Theme.text
            speech: page.desk.instructions
            visible: speech !== ""
        }

        Field {
            id: student

            hint: page.desk.student === "" ? qsTr("It draws your numbers, so give it the same way each time. Your answers are kept as you type them.")
                : qsTr("The answers so far stay under “%1”. Another name draws other numbers, and starts without answers.").arg(page.desk.student)
            label: qsTr("Your name or id")
            text: page.desk.student
            Layout.fillWidth: true
            onAccepted: page.begin()
        }

        Notice {
            id: refusal

            accent: Theme.no
            Layout.fillWidth: true
        }

        Button {
            primary: true
            text: qsTr("Start")
            onTriggered: page.begin()
        }
    }

    Panel {
        id: outline

        fills: true
        height: Math.max(page.stacked ? 0 : page.room, Theme.px(360))
        name: qsTr("Questions")
        visible: page.desk.begun
        width: page.stacked ? page.bodyWidth : Theme.px(380)
        y: page.stacked ? figure.y + figure.height + Theme.gap : 0

        Readout {
            speech: `${page.desk.status} ${page.desk.instructions}`.trim()
            Layout.fillWidth: true

            Prose { color: Theme.text; objectName: "homeworkStatus"; size: Theme.controlSize; strong: true; text: page.desk.status; Layout.fillWidth: true }
            Prose { elide: Text.ElideRight; maximumLineCount: 6; size: Theme.controlSize; text: page.desk.instructions; visible: text !== ""; Layout.fillWidth: true }
        }

        TaskList {
            current: page.desk.current
            objectName: "tasks"
            rows: page.desk.rows
            title: outline.name
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.preferredHeight: 0
            onRequested: index => page.desk.current = index
            onOpened: form.goTo(page.desk.current)
        }
    }

    Panel {
        id: question

        name: qsTr("Question")
        visible: page.desk.begun
        width: page.bodyWidth - x
        x: page.stacked ? 0 : outline.width + Theme.gap

        AnswerForm {
            id: form

            desk: page.desk
            onEnded: handIn.forceActiveFocus(Qt.TabFocusReason)
        }
    }

    Panel {
        id: figure

        height: page.hasMatrix ? implicitHeight : 0
        name: qsTr("Figure")
        visible: page.hasMatrix
        width: question.width
        x: question.x
        y: question.height + (page.hasMatrix ? Theme.gap : 0)

        LinkMatrix {
            node: page.desk.node
            rowPitch: Theme.px(28)
            Layout.fillWidth: true
        }
    }
}

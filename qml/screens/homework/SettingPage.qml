import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The teacher's page for setting homework: the questions, and beside them the chosen one.
HomeworkPage {
    id: page

    readonly property AssignmentEditor editor: homework.editor
    readonly property string whyUnsaved: editor.saved ? "" : qsTr("Save your own copy first, since marking needs it.")
    readonly property string whyNone: editor.current < 0 ? qsTr("Add a question.") : ""

    bodyHeight: Math.max(outline.height, detail.y + detail.height)
    objectName: "setting"
    regions: [headRegion, outline, detail]
    remark: editor.saved ? qsTr("Your copy is saved.") : editor.whyIncomplete || whyUnsaved
    title: qsTr("Set homework")

    onFocusWork: list.count > 0 ? list.forceActiveFocus(Qt.TabFocusReason) : titleField.focusInput()

    actions: [
        Button {
            objectName: "saveTeachersCopy"
            primary: !page.editor.saved
            text: qsTr("Save your copy…")
            whyDisabled: page.editor.whyIncomplete
            onTriggered: page.editor.saveTeachersCopy()
        },
        Button {
            objectName: "saveStudentsCopy"
            primary: true
            text: qsTr("Save the students' copy…")
            whyDisabled: page.whyUnsaved
            onTriggered: page.editor.saveStudentsCopy()
        },
        Button {
            text: qsTr("Save a page for one student…")
            whyDisabled: page.whyUnsaved
            onTriggered: page.sheets.show(pageSheet)
        }
    ]

    Connections {
        function onAdded() {
            own.focusQuestion()
        }

        target: page.editor
    }

    Panel {
        id: outline

        fills: true
        height: Math.max(page.stacked ? 0 : page.room, Theme.px(page.stacked ? 640 : 520))
        name: qsTr("Assignment")
        width: page.stacked ? page.bodyWidth : Math.round(0.44 * page.bodyWidth)

        AssignmentField {
            id: titleField

            editor: page.editor
            key: "title"
            label: qsTr("Title")
            remark: qsTr("Hand-ins go by it")
        }

        AssignmentField {
            editor: page.editor
            key: "instructions"
            label: qsTr("Instructions")
            multiLine: true
            remark: qsTr("Optional")
            Layout.fillHeight: false
        }

        Flow {
            spacing: Theme.gapSmall
            Layout.fillWidth: true

            Button { text: qsTr("Add exercises…"); onTriggered: page.sheets.show(exercisesSheet) }
            Button { text: qsTr("Add a puzzle…"); onTriggered: page.sheets.show(puzzleSheet) }
            Button { text: qsTr("Write a question"); onTriggered: page.editor.addOwnQuestion() }
        }

        TaskList {
            id: list

            current: page.editor.current
            editable: true
            objectName: "tasks"
            rows: page.editor.rows
            title: qsTr("Questions")
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.preferredHeight: 0

            onRemoveRequested: page.editor.remove()
            onMoveRequested: offset => page.editor.move(offset)
            onRequested: index => page.editor.current = index
            onOpened: page.editor.isOwn ? own.focusQuestion() : preview.forceActiveFocus()
        }
    }

    Panel {
        id: detail

        height: Math.max(implicitHeight, page.stacked ? 0 : outline.height)
        name: qsTr("Question")
        width: page.bodyWidth - x
        x: page.stacked ? 0 : outline.width + Theme.gap
        y: page.stacked ? outline.height + Theme.gap : 0

        RowLayout {
            spacing: Theme.gapTiny

            Label {
                elide: Text.ElideRight
                size: Theme.px(17)
                strong: true
                text: page.editor.current < 0 ? qsTr("No questions yet") : qsTr("Question %1 of %2").arg(page.editor.current + 1).arg(list.count)
                Layout.fillWidth: true
                Layout.preferredWidth: 0
            }

            Button {
                flat: true
                iconName: "up"
                text: qsTr("Move up")
                whyDisabled: page.whyNone || (page.editor.current > 0 ? "" : qsTr("This is the first."))
                onTriggered: page.editor.move(-1)
            }

            Button {
                flat: true
                iconName: "down"
                text: qsTr("Move down")
                whyDisabled: page.whyNone || (page.editor.current < list.count - 1 ? "" : qsTr("This is the last."))
                onTriggered: page.editor.move(1)
            }

            Button {
                flat: true
                iconName: "cross"
                text: qsTr("Remove")
                whyDisabled: page.whyNone
                onTriggered: page.editor.remove()
            }
        }

        Divider {}

        Readout {
            id: preview

            readonly property list<string> words: page.editor.current < 0
                ? [qsTr("Exercises give each student numbers of their own. Puzzles and your own questions are the same for all. Each counts for one point."), "", ""]
                : page.editor.preview

            spacing: Theme.gap
            speech: Array.from(words).join(" ").trim()
            visible: !page.editor.isOwn
            Layout.fillWidth: true

            Prose { text: preview.words[0] ?? ""; Layout.fillWidth: true }
            Prose { color: Theme.text; size: Theme.titleSize; strong: true; text: preview.words[1] ?? ""; Layout.fillWidth: true }
            Prose { size: Theme.controlSize; text: preview.words[2] ?? ""; Layout.fillWidth: true }
        }

        OwnQuestionForm {
            id: own

            editor: page.editor
            visible: page.editor.isOwn
        }
    }

    Component {
        id: exercisesSheet

        ExercisesSheet { editor: page.editor }
    }

    Component {
        id: puzzleSheet

        HomeworkPuzzleSheet { editor: page.editor }
    }

    Component {
        id: pageSheet

        HomeworkPageSheet { editor: page.editor }
    }
}

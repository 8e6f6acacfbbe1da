import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One student's answers. The teacher can overrule the mark of each, and comment on it.
Sheet {
    id: sheet

    required property Marker marker
    required property string student
    property list<markedAnswer> answers: Array.from(marker.answersOf(student))
    readonly property markedAnswer chosen: answers[Math.max(0, list.currentIndex)]

    function correct(earned: bool, comment: string): string {
        const place = list.currentIndex
        const refusal = marker.correct(student, place, earned, comment)
        answers = marker.answersOf(student)
        list.currentIndex = place
        return refusal
    }

    preferredHeight: room
    preferredWidth: Theme.px(760)
    title: student

    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        nameShare: 3
        objectName: "rows"
        rows: sheet.answers
        selectable: true
        title: qsTr("Answers")
        onOpened: point.forceActiveFocus(Qt.TabFocusReason)
    }

    pinned: ColumnLayout {
        spacing: Theme.gapSmall
        width: sheet.width - 2 * Theme.padding

        Toggle {
            id: point

            objectName: "point"
            on: sheet.chosen.earned
            text: qsTr("Question %1 earns its point").arg(list.currentIndex + 1)

            onClicked: {
                sheet.problem = sheet.correct(!sheet.chosen.earned, sheet.chosen.comment)
                if (sheet.problem !== "")
                    Speech.mention(sheet.problem)
            }
        }

        LiveField {
            function accept(text: string): string {
                return sheet.correct(sheet.chosen.earned, text)
            }

            label: qsTr("Comment")
            objectName: "comment"
            remark: qsTr("It goes into their feedback")
            stored: sheet.chosen.comment
            subject: list.currentIndex
        }
    }
}

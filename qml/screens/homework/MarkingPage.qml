import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The teacher's page of marks: how the class did, the questions that it missed, and each student.
HomeworkPage {
    id: page

    readonly property Marker marker: homework.marker
    readonly property bool filled: marker.counted > 0 || marker.notCounted.length > 0
    readonly property string whyNone: marker.counted > 0 ? "" : qsTr("No hand-in counts yet.")

    function showRows(title: string, rows: var) {
        sheets.show(rowsSheet, { title, rows })
    }

    bodyHeight: filled ? students.y + students.height : Math.max(room, invitation.implicitHeight)
    objectName: "marking"
    regions: filled ? [headRegion, overview, questions, students] : [headRegion, invitation]
    remark: marker.hasKey ? qsTr("%Ln question(s)", "", marker.histogram.length - 1) : ""
    title: marker.title

    onFilledChanged: refocus.restart()
    onFocusWork: filled ? overview.enter() : start.forceActiveFocus(Qt.TabFocusReason)

    actions: [
        Button { quiet: true; text: qsTr("Edit"); visible: page.marker.hasKey; onTriggered: page.homework.edit() },
        Button { text: qsTr("Add hand-ins…"); visible: page.filled; onTriggered: page.marker.pickHandIns() },
        Button { text: qsTr("Save feedback…"); visible: page.filled; whyDisabled: page.whyNone; onTriggered: page.marker.saveFeedback() },
        Button { objectName: "saveCsv"; primary: true; text: qsTr("Save as CSV…"); visible: page.filled; whyDisabled: page.whyNone; onTriggered: page.marker.saveCsv() }
    ]

    Delay {
        id: refocus

        interval: 0

        onTimeout: page.visible ? page.focusWork() : undefined
    }

    Region {
        id: invitation

        implicitHeight: words.implicitHeight + 2 * Theme.padding
        height: page.bodyHeight
        name: qsTr("Hand-ins")
        visible: !page.filled
        width: page.bodyWidth

        DashedBox {
            anchors.fill: parent
        }

        ColumnLayout {
            id: words

            anchors.centerIn: parent
            spacing: Theme.gutter
            width: Math.min(parent.width - 2 * Theme.padding, Theme.px(440))

            Prose {
                horizontalAlignment: Text.AlignHCenter
                size: Theme.titleSize
                text: page.marker.summary
                Layout.fillWidth: true
            }

            Button {
                id: start

                primary: true
                text: page.marker.hasKey || page.marker.busy ? qsTr("Add hand-ins…") : qsTr("Open your copy…")
                written: page.marker.summary
                Layout.alignment: Qt.AlignHCenter
                onTriggered: page.marker.hasKey || page.marker.busy ? page.marker.pickHandIns() : page.homework.pickFile()
            }
        }
    }

    MarksOverview {
        id: overview

        marker: page.marker
        stacked: page.stacked
        visible: page.filled
        width: page.bodyWidth
        onListRequested: page.showRows(qsTr("Not counted"), page.marker.notCounted)
    }

    Panel {
        id: questions

        fills: true
        height: Math.max(page.stacked ? 0 : page.room - y, Theme.px(page.stacked ? 480 : 300))
        name: qsTr("Questions, most missed first")
        spacing: Theme.gapSmall
        visible: page.filled
        width: page.stacked ? page.bodyWidth : Math.round(0.62 * page.bodyWidth)
        y: overview.height + Theme.gap

        Flow {
            spacing: Theme.gutter
            Layout.fillWidth: true

            Label {
                size: Theme.proseSize
                strong: true
                text: questions.name
                width: Math.min(implicitWidth, parent.width)
                wrapMode: Text.Wrap
            }

            Repeater {
                model: [qsTr("Made the commonest slip"), qsTr("Missed it another way")]

                Row {
                    id: key

                    required property int index
                    required property string modelData

                    spacing: Theme.px(6)
                    topPadding: Theme.px(2)

                    Rectangle {
                        anchors.verticalCenter: meaning.verticalCenter
                        border.color: Theme.no
                        border.width: Theme.line
                        color: key.index === 0 ? Theme.no : Theme.tint(Theme.no)
                        height: width
                        radius: Theme.barRadius
                        width: Theme.px(10)
                    }

                    Note {
                        id: meaning

                        text: key.modelData
                    }
                }
            }
        }

        TaskList {
            current: 0
            objectName: "missed"
            rows: page.marker.questions
            selectable: false
            title: qsTr("Questions")
            total: page.marker.counted
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.preferredHeight: 0
            onRequested: index => current = index
            onOpened: rows[current].missed > 0 ? page.showRows(qsTr("Slips in question %1").arg(rows[current].number), page.marker.slipsIn(current)) : Speech.mention(rows[current].facts)
        }
    }

    StudentTable {
        id: students

        height: questions.height
        marker: page.marker
        visible: page.filled
        width: page.bodyWidth - x
        x: page.stacked ? 0 : questions.width + Theme.gap
        y: page.stacked ? questions.y + questions.height + Theme.gap : questions.y
        onOpened: student => page.sheets.show(answersSheet, { marker: page.marker, student })
    }

    Component {
        id: rowsSheet

        RowsSheet {}
    }

    Component {
        id: answersSheet

        AnswersSheet {}
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// One exercise of a self-check, beside its link matrix if it has one.
Item {
    id: view

    required property SelfCheck check
    readonly property bool hasMatrix: check.node.gpuCount > 0
    readonly property bool sideBySide: hasMatrix && width >= Theme.px(860)
    readonly property Region questionRegion: question
    readonly property Region matrixRegion: figure

    function focusAnswer() {
        form.focusAnswer()
    }

    implicitHeight: Math.max(question.y + question.height, hasMatrix ? figure.y + figure.height : 0)

    Region {
        id: question

        height: column.implicitHeight + 2 * column.y
        name: qsTr("Exercise")
        width: view.sideBySide ? Theme.px(420) : Math.min(view.width, Theme.px(640))
        x: view.sideBySide ? 0 : Math.round((view.width - width) / 2)

        Card {
            anchors.fill: parent
        }

        ColumnLayout {
            id: column

            spacing: Theme.gap
            width: question.width - 2 * x
            x: Theme.margin
            y: Theme.margin

            RoundHeading {
                heading: view.check.heading
                outcomes: Array.from(view.check.round.outcomes)
                score: view.check.round.score
            }

            Divider {}

            QuestionForm {
                id: form

                asker: view.check.round.asker
                nextText: view.check.round.score === "" ? qsTr("Next exercise") : qsTr("See the results")
                Layout.fillWidth: true

                onNextRequested: {
                    view.check.round.next()
                    if (view.check.active)
                        focusAnswer()
                }
            }

            Button {
                flat: true
                text: qsTr("Leave the self-check")
                Layout.alignment: Qt.AlignHCenter
                onTriggered: view.check.stop()
            }
        }
    }

    Region {
        id: figure

        height: matrix.height + 2 * matrix.y
        name: qsTr("Figure")
        visible: view.hasMatrix
        width: view.sideBySide ? view.width - x : question.width
        x: view.sideBySide ? question.width + Theme.gap : question.x
        y: view.sideBySide ? 0 : question.height + Theme.gap

        Card {
            anchors.fill: parent
        }

        LinkMatrix {
            id: matrix

            node: view.check.node
            rowPitch: Theme.px(40)
            width: figure.width - 2 * x
            x: Theme.margin
            y: Theme.margin
        }
    }
}

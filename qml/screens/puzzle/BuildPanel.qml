import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A puzzle, and the student's program for it as cards, as text or in PyTorch.
Item {
    id: panel

    enum Form { Cards, Text, Code }

    required property SimulateViewModel simulate
    readonly property Builder builder: simulate.builder
    readonly property list<Region> regions: [brief, program]
    property int form: BuildPanel.Cards

    signal cardsRequested
    signal puzzlesRequested
    signal homeworkRequested

    function focusProgram() {
        if (form === BuildPanel.Cards && cards.count > 0)
            cards.forceActiveFocus(Qt.TabFocusReason)
        else
            forms.focusChoice()
    }

    implicitHeight: program.y + Theme.px(420)
    objectName: "buildPanel"

    Card {
        anchors.fill: parent
    }

    PuzzleBrief {
        id: brief

        builder: panel.builder
        width: panel.width - 2 * x
        x: Theme.gutter
        y: Theme.gapSmall
        onHomeworkRequested: panel.homeworkRequested()
        onPuzzlesRequested: panel.puzzlesRequested()
    }

    Divider {
        width: panel.width
        y: program.y - Theme.gapSmall
    }

    Region {
        id: program

        function enter() {
            panel.focusProgram()
        }

        height: panel.height - y - Theme.gap
        name: qsTr("Your program")
        width: brief.width
        x: brief.x
        y: brief.y + brief.height + 2 * Theme.gapSmall

        ColumnLayout {
            anchors.fill: parent
            spacing: Theme.gapSmall

            RowLayout {
                Label {
                    elide: Text.ElideRight
                    strong: true
                    text: qsTr("Your program")
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                }

                Segmented {
                    id: forms

                    chipPadding: 0
                    currentIndex: panel.form
                    labels: [qsTr("Cards"), qsTr("Text"), "PyTorch"]
                    objectName: "programForm"
                    title: qsTr("Form")
                    titled: false
                    Layout.fillWidth: false
                    onChosen: index => panel.form = index
                }
            }

            Segmented {
                chipHeight: Theme.px(22)
                currentIndex: panel.builder.cards.stage
                labels: panel.builder.cards.stages
                title: qsTr("Stage")
                visible: panel.form === BuildPanel.Cards && panel.builder.cards.stages.length > 1
                wraps: true
                onChosen: index => panel.builder.cards.stage = index
            }

            CardStack {
                id: cards

                list: panel.builder.cards
                running: (panel.simulate.view as BuildView)?.cardAt(panel.builder.cards.stage, panel.simulate.player.step) ?? -1
                visible: panel.form === BuildPanel.Cards
                Layout.fillHeight: true
                Layout.fillWidth: true
                onShown: index => panel.simulate.player.scrubTo((panel.simulate.view as BuildView).stepOf(list.stage, index))
            }

            CardPalette {
                list: panel.builder.cards
                visible: cards.visible
                Layout.fillWidth: true
                onAdded: cards.forceActiveFocus()
                onMoreRequested: panel.cardsRequested()
            }

            Loader {
                active: visible
                visible: panel.form === BuildPanel.Text
                Layout.fillHeight: true
                Layout.fillWidth: true
                sourceComponent: ProgramEditor { builder: panel.builder }
            }

            Loader {
                active: visible
                visible: panel.form === BuildPanel.Code
                Layout.fillHeight: true
                Layout.fillWidth: true
                sourceComponent: CodePage { simulate: panel.simulate }
            }
        }
    }
}

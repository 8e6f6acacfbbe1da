import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The Simulate screen: a run, the topic and mode bar, the playback controls and the traffic at real size.
PlayScreen {
    id: screen

    required property Session session
    required property SimulateViewModel viewModel
    readonly property RunPlayer player: viewModel.player
    readonly property bool asking: viewModel.asking
    readonly property bool building: viewModel.mode === QuizViewModel.Build
    readonly property bool exploring: viewModel.mode === QuizViewModel.Explore
    readonly property BuildPanel buildPanel: build.item as BuildPanel
    readonly property bool stacked: width < Theme.px(900)
    readonly property string whyLocked: !viewModel.veiled ? "" : session.lesson.active ? qsTr("Answer the lesson's question first. F9 goes to it.") : qsTr("Answer the question first.")

    // Large text makes the page scroll, so a key that moves the run also brings its figure into view.
    function move(action: var) {
        if (whyLocked !== "") {
            Speech.mention(whyLocked)
            return
        }
        page.reveal(card.figure)
        action()
    }

    objectName: "simulate"
    regions: [bar, ...(asking ? [quiz] : []), ...Array.from(buildPanel?.regions ?? []), ...Array.from(card.regions),
        ...(code.item ? [code.item as Region] : []), transport, ...(exploring ? [side.item as Region] : [])]
    running: player.playing
    singleKeys: session.preferences.singleKeys

    onEvaluate: viewModel.veiled ? quiz.focusAnswer() : move(() => player.toggle())
    onFocusChoices: buildPanel && viewModel.builder.isHomework ? buildPanel.focusProgram() : bar.focusTopic()
    onFocusLost: asking ? quiz.focusAnswer() : buildPanel ? buildPanel.focusProgram() : focusChoices()
    onGpuRequested: offset => viewModel.visitGpu(offset)
    onLeave: player.pause()
    onOpenRequested: building ? viewModel.builder.pickFile() : undefined
    onReset: move(() => player.reset())
    onStepBack: move(() => player.stepBack())
    onStepForward: move(() => player.stepForward())
    onSummaryRequested: session.announcer.announce(qsTr("Simulate. %1 %2").arg(viewModel.summary()).arg(
        asking ? qsTr("F6 moves to the question and the figure.") : building ? qsTr("F6 moves to the puzzle, your program and the figure. Page Up steps back through the run.") : qsTr("Ctrl+Enter plays, Page Down steps and Ctrl+G says what a GPU holds. F6 moves to the settings and the figure.")))

    ScrollArea {
        id: page

        readonly property real footHeight: screen.stacked && screen.exploring ? transport.implicitHeight + Theme.gapSmall + side.implicitHeight
                                                                            : Math.max(transport.implicitHeight, screen.exploring ? side.implicitHeight : 0)

        anchors.fill: parent
        contentHeight: transport.y + footHeight + Theme.gapSmall

        TopicBar {
            id: bar

            objectName: "topicBar"
            simulate: screen.viewModel
            width: page.width - 2 * x
            x: Theme.gutter
            y: Theme.gapSmall
            onConfirmed: screen.singleKeys ? screen.evaluate() : undefined
        }

        QuizPanel {
            id: quiz

            heading: screen.viewModel.heading
            height: screen.stacked ? implicitHeight : card.height
            objectName: "quiz"
            round: screen.viewModel.quiz
            visible: screen.asking
            width: screen.stacked ? bar.width : Theme.px(280)
            x: bar.x
            y: bar.y + bar.height + Theme.gapSmall
            onFinishRequested: screen.viewModel.finishRound()
        }

        Loader {
            id: build

            active: screen.building
            height: screen.stacked ? implicitHeight : transport.y + transport.height - y
            width: screen.stacked ? bar.width : Theme.px(340)
            x: bar.x
            y: quiz.y
            sourceComponent: BuildPanel {
                simulate: screen.viewModel
                onCardsRequested: sheets.showFile("Cards", { cards: screen.viewModel.builder.cards })
                onHomeworkRequested: screen.session.backToHomework()
                onPuzzlesRequested: sheets.showFile("Puzzles", { builder: screen.viewModel.builder })
            }
        }

        RunCard {
            id: card

            readonly property Item neighbour: screen.asking ? quiz : screen.building ? build : null

            height: Math.max(implicitHeight, offered)
            objectName: "runCard"
            offered: page.height - y - page.footHeight - 2 * Theme.gapSmall
            simulate: screen.viewModel
            width: page.width - x - Theme.gutter - (code.active && !screen.stacked ? code.width + Theme.gapSmall : 0)
            x: bar.x + (neighbour && !screen.stacked ? neighbour.width + Theme.gapSmall : 0)
            y: quiz.y + (neighbour && screen.stacked ? neighbour.implicitHeight + Theme.gapSmall : 0)
            onHintRequested: sheets.showFile("Hint", { builder: screen.viewModel.builder })
            onConfirmed: screen.singleKeys ? screen.evaluate() : undefined
            onModelRequested: sheets.choose("Model")
            onPartReached: part => page.reveal(part)
            onMoreRequested: sheets.showFile("Topic", { simulate: screen.viewModel })
        }

        Loader {
            id: code

            active: screen.exploring && screen.viewModel.code.open
            height: screen.stacked ? Theme.px(320) : card.height
            width: screen.stacked ? bar.width : Math.min(Theme.px(440), 0.36 * bar.width)
            x: bar.x + bar.width - width
            y: card.y + (screen.stacked ? card.height + Theme.gapSmall : 0)
            sourceComponent: CodePanel { simulate: screen.viewModel }
        }

        RunTransport {
            id: transport

            height: screen.stacked ? implicitHeight : page.footHeight
            objectName: "runTransport"
            simulate: screen.viewModel
            singleKeys: screen.singleKeys
            whyLocked: screen.whyLocked
            width: screen.building ? card.width : screen.stacked || screen.asking ? bar.width : side.x - x - Theme.gapSmall
            x: screen.building ? card.x : bar.x
            y: (code.active ? code.y + code.height : card.y + card.height) + Theme.gapSmall
        }

        Loader {
            id: side

            readonly property url file: screen.viewModel.view.sideCard

            function follow() {
                setSource(file, { simulate: screen.viewModel })
            }

            height: screen.stacked ? implicitHeight : page.footHeight
            objectName: "realSize"
            visible: screen.exploring
            width: screen.stacked ? bar.width : Math.round((screen.viewModel.view.isToy ? 0.45 : 0.55) * bar.width)
            x: bar.x + bar.width - width
            y: transport.y + (screen.stacked ? transport.height + Theme.gapSmall : 0)

            Component.onCompleted: {
                follow()
                fileChanged.connect(follow)
            }
        }
    }

    // Repeats the step's sentence while the figure is in view but the card's footer is scrolled out of it.
    Rectangle {
        readonly property real figureTop: card.y + card.figure.y - page.contentY

        color: Theme.sunken
        height: pinned.height
        objectName: "pinnedSentence"
        visible: screen.player.step > 0 && figureTop < Theme.px(40) && figureTop + card.figure.height + Theme.px(40) > page.height
        width: screen.width
        y: screen.height - height

        Divider {
            width: parent.width
        }

        Label {
            id: pinned

            padding: Theme.gapTiny
            leftPadding: Theme.margin
            text: card.sentence
            width: parent.width
            wrapMode: Text.Wrap
        }
    }

    ScenarioSheets {
        id: sheets

        filePicker: screen.session.filePicker
        scenario: screen.session.scenario

        onClosed: screen.viewModel.form.dismissProblem()
    }
}

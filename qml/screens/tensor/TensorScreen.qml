import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The Tensor screen: a pass, the controls for its shape and mode, and the timing plot.
PlayScreen {
    id: screen

    required property Session session
    required property TensorViewModel viewModel
    readonly property bool asking: viewModel.mode !== QuizViewModel.Explore
    readonly property bool stacked: width < Theme.px(860)

    // Large text makes the page scroll, so a key that moves the pass also brings its figure into view.
    function move(action: var) {
        action()
        if (!asking)
            page.reveal(view)
    }

    objectName: "tensor"
    regions: asking ? [toolbar, quiz, ...Array.from(view.regions)] : [toolbar, ...Array.from(view.regions), ...(view.ringOpen ? [] : [timing])]
    running: view.running
    singleKeys: session.preferences.singleKeys

    onEvaluate: asking && viewModel.quiz.asker.outcome === Asker.Open ? quiz.focusAnswer() : move(view.evaluate)
    onFocusChoices: toolbar.focusFirst()
    onFocusLost: asking ? quiz.focusAnswer() : focusChoices()
    onGpuRequested: offset => view.gpuRequested(offset)
    onLeave: view.leave()
    onReset: view.reset()
    onStepBack: move(view.stepBack)
    onStepForward: move(view.stepForward)
    onSummaryRequested: session.announcer.announce(qsTr("Tensor. %1 %2").arg(viewModel.summary()).arg(
        asking ? qsTr("F6 moves to the question and the figure.") : qsTr("Ctrl+Enter plays, Page Down steps and Ctrl+G watches one GPU. F6 moves to the figure.")))

    ScrollArea {
        id: page

        anchors.fill: parent
        contentHeight: view.y + view.height + Theme.gap

        TensorToolbar {
            id: toolbar

            objectName: "toolbar"
            pass: view.pass
            tensor: screen.viewModel
            width: page.width - 2 * x
            x: Theme.gutter
            y: Theme.gap

            onConfirmed: {
                if (screen.singleKeys)
                    screen.evaluate()
            }
        }

        Refusal {
            id: problem

            text: view.problem
            width: toolbar.width
            x: toolbar.x
            y: toolbar.y + toolbar.height + (visible ? Theme.gapSmall : 0)
            onDismissed: view.pass.dismissProblem()
        }

        QuizPanel {
            id: quiz

            heading: screen.viewModel.heading
            height: screen.stacked ? implicitHeight : view.height
            objectName: "quiz"
            round: screen.viewModel.quiz
            visible: screen.asking
            width: screen.stacked ? toolbar.width : Theme.px(296)
            x: toolbar.x
            y: problem.y + problem.height + Theme.gap
            onFinishRequested: screen.viewModel.finishRound()
        }

        PassPage {
            id: view

            aside: screen.asking ? null : timing
            height: Math.max(implicitHeight, page.height - y - Theme.gap)
            objectName: "tensorView"
            pass: screen.viewModel.pass
            singleKeys: screen.singleKeys
            width: page.width - x - Theme.gutter
            x: toolbar.x + (screen.asking && !screen.stacked ? quiz.width + Theme.gap : 0)
            y: quiz.y + (screen.asking && screen.stacked ? quiz.implicitHeight + Theme.gap : 0)

            tools: [
                Button {
                    implicitHeight: Theme.px(26)
                    objectName: "reshuffle"
                    text: qsTr("Reshuffle")
                    visible: screen.viewModel.mode !== QuizViewModel.Challenge
                    onTriggered: view.pass.reshuffle()
                },
                UndoButtons { viewModel: screen.viewModel }
            ]
        }
    }

    TimingCard {
        id: timing

        gpus: view.pass.gpus
        height: parent?.height ?? 0
        objectName: "timingCard"
        scaling: screen.viewModel.scaling
        visible: !screen.asking
        width: parent?.width ?? 0
        onSaid: sentence => screen.session.announcer.announce(sentence)
    }
}

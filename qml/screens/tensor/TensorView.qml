import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// One forward pass through a sharded matrix, and its controls. The public properties are a promise: see docs/components.md.
PlayScreen {
    id: view

    property alias gpus: pass.gpus
    property alias rows: pass.rows
    property alias columns: pass.columns
    property alias split: pass.split
    property alias seed: pass.seed
    property alias labels: pass.labels
    property alias phase: pass.phase
    property alias activeGpu: pass.activeGpu
    property alias playing: pass.playing
    property alias oneAtATime: pass.oneAtATime
    property alias stepDuration: pass.stepDuration
    property alias announcer: pass.announcer
    readonly property string problem: pass.problem
    property Transition transition: Transition {
        NumberAnimation {
            duration: Motion.figure
            property: "arrival"
        }
    }

    readonly property TensorPass tensorPass: pass
    // More buttons under the figure, and something to stand beside the controls.
    property alias tools: footer.tools
    property Item aside: null
    readonly property bool asideBeside: aside !== null && width >= transport.implicitWidth + Theme.gap + aside.implicitWidth
    readonly property int controlsHeight: asideBeside ? Math.max(transport.implicitHeight, aside.implicitHeight) : transport.implicitHeight
    readonly property int heightBelow: Theme.gap + controlsHeight + (aside && !asideBeside ? Theme.gap + aside.implicitHeight : 0)
    readonly property string whyLocked: pass.veil === TensorPass.NoVeil ? "" : qsTr("Answer the question first.")

    function summary(): string { return pass.summary() }

    function unlessLocked(action: var) {
        if (whyLocked === "")
            action()
        else
            pass.announce(whyLocked)
    }

    implicitHeight: figure.implicitHeight + 2 * figure.y + footer.height + heightBelow
    regions: [card, transport]
    running: playing

    onEvaluate: unlessLocked(() => pass.player.toggle())
    onFocusChoices: figure.focusMatrix()
    onFocusLost: focusChoices()
    onLeave: pass.player.pause()
    onReset: unlessLocked(() => pass.player.reset())
    onStepBack: unlessLocked(() => pass.player.stepBack())
    onStepForward: unlessLocked(() => pass.player.stepForward())
    onSummaryRequested: pass.announce(summary())

    TensorPass {
        id: pass

        player.reducedMotion: Motion.reduced
    }

    Region {
        id: card

        height: view.height - view.heightBelow
        name: qsTr("Figure")
        width: view.width

        Card {
            anchors.fill: parent
        }

        ScrollArea {
            id: stage

            contentHeight: height
            contentWidth: figure.width + 2 * figure.x
            height: footer.y
            width: card.width

            PassFigure {
                id: figure

                availableWidth: stage.width - 2 * x
                height: stage.height - 2 * y
                objectName: "passFigure"
                pass: pass
                transition: view.transition
                x: Theme.margin
                y: Theme.gap
                onRingRequested: sheets.show(ringSheet)
            }
        }

        PassFooter {
            id: footer

            anchors.bottom: parent.bottom
            numbersShown: figure.numbersShown
            objectName: "footer"
            pass: pass
            width: card.width
            onOrderRequested: sheets.show(orderSheet)
            onRingRequested: sheets.show(ringSheet)
        }
    }

    Transport {
        id: transport

        height: view.controlsHeight
        objectName: "transport"
        pass: pass
        singleKeys: view.singleKeys
        whyLocked: view.whyLocked
        width: view.asideBeside ? Math.round(Math.min(view.width - Theme.gap - view.aside.implicitWidth, Math.max(implicitWidth, 0.6 * view.width))) : view.width
        y: card.height + Theme.gap
    }

    Item {
        children: view.aside ? [view.aside] : []
        height: view.height - y
        width: view.width - x
        x: view.asideBeside ? transport.width + Theme.gap : 0
        y: transport.y + (view.asideBeside ? 0 : transport.height + Theme.gap)
    }

    SheetHost {
        id: sheets
    }

    Component {
        id: ringSheet

        RingSheet {
            pass: view.tensorPass
        }
    }

    Component {
        id: orderSheet

        OrderSheet {
            pass: view.tensorPass
        }
    }
}

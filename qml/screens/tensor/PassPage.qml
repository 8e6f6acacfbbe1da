import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// One forward pass through a sharded matrix, and its controls.
PlayScreen {
    id: view

    required property TensorPass pass
    readonly property string problem: pass.problem
    property Transition transition: Transition {
        NumberAnimation {
            duration: Motion.figure
            property: "arrival"
        }
    }

    // Extra buttons under the figure, and an optional item beside the playback controls.
    property alias tools: footer.tools
    property Item aside: null
    readonly property bool ringOpen: pass.ring.isOpen
    readonly property Playback playback: ringOpen ? pass.ring : pass.player
    readonly property bool asideBeside: aside !== null && width >= transport.implicitWidth + Theme.gap + aside.implicitWidth
    readonly property int controlsHeight: asideBeside ? Math.max(transport.implicitHeight, aside.implicitHeight) : transport.implicitHeight
    readonly property int heightBelow: Theme.gap + controlsHeight + (aside && !asideBeside ? Theme.gap + aside.implicitHeight : 0)
    readonly property string whyLocked: pass.veil === TensorPass.NoVeil ? "" : qsTr("Answer the question first.")

    function summary(): string { return ringOpen ? pass.ring.summary : pass.summary() }

    function openRing() {
        slot.focusBefore = Window.activeFocusItem
        pass.openRing()
        focusChoices()
    }

    function unlessLocked(action: var) {
        if (whyLocked === "")
            action()
        else
            pass.announce(whyLocked)
    }

    implicitHeight: ringOpen ? slot.implicitHeight : figure.implicitHeight + 2 * figure.y + footer.height + heightBelow
    regions: ringOpen && slot.item ? [slot.item as Region] : [card, transport]
    running: pass.playing

    onEvaluate: ringOpen ? playback.stepForward() : unlessLocked(() => pass.player.toggle())
    onFocusChoices: ringOpen ? (slot.item as Region)?.takeFocus() : figure.focusMatrix()
    onFocusLost: focusChoices()
    onGpuRequested: offset => unlessLocked(() => ringOpen || pass.holdNeighbour(offset))
    onLeave: pass.player.pause()
    onReset: unlessLocked(() => playback.reset())
    onStepBack: unlessLocked(() => playback.stepBack())
    onStepForward: unlessLocked(() => playback.stepForward())
    onSummaryRequested: pass.announce(summary())

    Region {
        id: card

        height: view.height - view.heightBelow
        name: qsTr("Figure")
        visible: !view.ringOpen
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
                pass: view.pass
                transition: view.transition
                x: Theme.margin
                y: Theme.gap
                onRingRequested: view.openRing()
            }
        }

        PassFooter {
            id: footer

            anchors.bottom: parent.bottom
            numbersShown: figure.numbersShown
            objectName: "footer"
            pass: view.pass
            width: card.width
            onOrderRequested: sheets.show(orderSheet)
            onRingRequested: view.openRing()
        }
    }

    Transport {
        id: transport

        height: view.controlsHeight
        objectName: "transport"
        pass: view.pass
        singleKeys: view.singleKeys
        visible: !view.ringOpen
        whyLocked: view.whyLocked
        width: view.asideBeside ? Math.round(Math.min(view.width - Theme.gap - view.aside.implicitWidth, Math.max(implicitWidth, 0.6 * view.width))) : view.width
        y: card.height + Theme.gap
    }

    Item {
        children: view.aside ? [view.aside] : []
        height: view.height - y
        visible: !view.ringOpen
        width: view.width - x
        x: view.asideBeside ? transport.width + Theme.gap : 0
        y: transport.y + (view.asideBeside ? 0 : transport.height + Theme.gap)
    }

    OnlyWhile {
        id: slot

        property Item focusBefore: null

        anchors.fill: parent
        wanted: view.ringOpen

        RingCard {
            ring: view.pass.ring
            onCloseRequested: {
                const [page, before] = [view, slot.focusBefore]
                page.pass.ring.close()
                before?.visible ? before.forceActiveFocus() : page.focusChoices()
            }
        }
    }

    SheetHost {
        id: sheets
    }

    Component {
        id: orderSheet

        OrderSheet {
            pass: view.pass
        }
    }
}

import QtQuick
import Shardwise.Screens
import Shardwise.Testing
import Shardwise.ViewModels

// DecideView as another application would use it.
StrictTestCase {
    id: test

    function create(component, properties = {}) {
        const item = createTemporaryObject(component, test, properties)
        waitForRendering(item)
        return item
    }

    function test_startsUnsetAndSaysWhatIsMissing() {
        const decide = create(plain, { gpuCount: 8 })
        const evaluate = find("evaluate", decide)
        compare(find("memorySummary", decide), null)
        compare(evaluate.Accessible.description, "Unavailable. Choose a model size and a GPU type first.")
        mouseClick(evaluate)
        compare(decide.phase, WalkStepper.Idle)

        mouseClick(labelled("7B", decide))
        mouseClick(labelled("A100-80GB", decide))
        compare(find("trainingMemory", decide).value, "104")
        mouseClick(evaluate)
        compare(decide.phase, WalkStepper.Deciding)
    }

    function test_anOutsideBindingSurvivesClicks() {
        const decide = create(bound)
        for (const label of ["70B", "256", "H100-80GB"])
            mouseClick(labelled(label, decide))
        compare([decide.model, decide.gpuCount, decide.gpuType], ["70B", 256, "H100-80GB"])

        decide.outside = ["1B", 4, "A100-40GB"]
        compare([decide.model, decide.gpuCount, decide.gpuType], ["1B", 4, "A100-40GB"])
        verify(labelled("1B", decide).checked)
        verify(!labelled("70B", decide).checked)
    }

    function test_aChoiceCanBeUnsetAgain() {
        const decide = create(bound)
        decide.outside = [undefined, 0, ""]
        compare([decide.model, decide.gpuCount, decide.gpuType], ["", 0, ""])
    }

    function test_optionsCanBeReplaced() {
        const decide = create(plain, { modelOptions: ["Llama 3 8B", "3B"], gpuCountOptions: [2, 16], gpuTypeOptions: ["B200-180GB"] })
        compare(labelled("7B", decide), null)
        for (const label of ["Llama 3 8B", "16", "B200-180GB"])
            mouseClick(labelled(label, decide))
        compare(find("headline", decide).text, "Llama 3 8B on 16 × B200-180GB")
    }

    function test_aBadOptionIsRefusedAndNotShownAsChosen() {
        const decide = create(plain, { modelOptions: ["1B", "nonsense"], model: "1B" })
        mouseClick(labelled("nonsense", decide))
        compare(decide.model, "1B")
        verify(!labelled("nonsense", decide).checked)
        verify(find("problem", decide).text.startsWith("nonsense: this is not a size"))
    }

    function test_thePhaseCanBeFollowed() {
        const decide = create(bound, { stepDuration: 1 })
        const phases = []
        decide.phaseChanged.connect(() => phases.push(decide.phase))
        decide.evaluate()
        tryCompare(decide, "phase", WalkStepper.Result)
        compare(find("headline", decide).text, "ZeRO + DP")
        decide.reset()
        compare(phases, [WalkStepper.Deciding, WalkStepper.Result, WalkStepper.Idle])
    }

    function test_theTransitionCanBeReplaced() {
        const decide = create(bound, { stepDuration: 1, transition: slow })
        decide.evaluate()
        tryCompare(decide, "phase", WalkStepper.Result)
        verify(slow.running)
        compare(find("verdictBody", decide).opacity, 0)
    }

    function test_aLargeLayoutCostsNoMoreItems() {
        const itemsAt = gpus => {
            const decide = create(plain, { model: "405B", gpuCount: gpus, gpuType: "A100-40GB", stepDuration: 1 })
            decide.evaluate()
            tryCompare(decide, "phase", WalkStepper.Result)
            waitForRendering(decide)
            return descendants(find("diagram", decide)).length
        }
        compare(itemsAt(1048576), itemsAt(16384))
        verify(itemsAt(16384) < 1000)
    }

    height: 724
    name: "component"
    width: 1280

    Component {
        id: plain

        DecideView {}
    }

    Component {
        id: bound

        DecideView {
            property var outside: ["7B", 8, "A100-80GB"]

            gpuCount: outside[1]
            gpuType: outside[2]
            model: outside[0]
        }
    }

    Transition {
        id: slow

        SequentialAnimation {
            PauseAnimation { duration: 600000 }
            PropertyAction { property: "opacity" }
        }
    }
}

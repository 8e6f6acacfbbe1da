import QtQuick
import Shardwise.Testing
import Shardwise.ViewModels

StrictTestCase {
    property var pass

    function open() {
        openWindow()
        keyClick(Qt.Key_2, Qt.ControlModifier)
        pass = window.session.tensor.pass
        pass.stepDuration = 600000
        waitForLayout()
    }

    function test_keysPlayStepAndReset() {
        open()
        compare([focusName(), pass.gpus], ["Columns", 4])
        keyClick(Qt.Key_Space)
        verify(pass.playing)
        keyClick(Qt.Key_PageDown)
        compare([pass.phase, pass.playing], [PassPlayer.AllReduce, false])
        keyClick(Qt.Key_R)
        compare(pass.phase, PassPlayer.Idle)
    }

    function test_oneGpuIsHeldByKeyOrClick() {
        open()
        for (const [modifier, gpu] of [[0, 0], [0, 1], [Qt.ShiftModifier, 0], [Qt.ShiftModifier, -1]]) {
            keyClick(Qt.Key_G, Qt.ControlModifier | modifier)
            compare([pass.phase, pass.activeGpu, pass.playing], [PassPlayer.Compute, gpu, false])
        }
        for (const gpu of [2, -1]) {
            mouseClick(labelled("GPU 2", find("w")))
            compare(pass.activeGpu, gpu)
        }
    }

    function test_oneGpuHasNoPartials() {
        open()
        verify(labelled("Partials", window.current))
        pass.gpus = 1
        tryVerify(() => labelled("Partials", window.current) === null && find("partials") === null)
    }

    function test_leavingTheScreenPausesIt() {
        open()
        keyClick(Qt.Key_Space)
        keyClick(Qt.Key_1, Qt.ControlModifier)
        verify(!pass.playing)
    }

    function test_aCountIsSteppedOrTypedAndTheFocusStays() {
        open()
        keyClick(Qt.Key_Tab)
        keyClick(Qt.Key_Up)
        compare([focusName(), pass.gpus], [Speech.linesAreRead ? "GPUs" : "GPUs: 4", 5])
        keyClick(Qt.Key_A, Qt.ControlModifier)
        type("12")
        keyClick(Qt.Key_Return)
        compare([window.activeFocusItem.text, pass.gpus], ["5", 5])
        verify(find("problem").text.includes("12 GPUs cannot share 8 columns"))
    }

    function test_aCountIsSteppedByMouseUpToItsLimit() {
        open()
        const stepper = find("gpus")
        for (let click = 0; click < 6; ++click)
            mouseClick(stepper, stepper.width - 12, stepper.height / 2)
        compare([pass.gpus, labelled("8", stepper) !== null], [8, true])
        verify(find("problem").text.includes("9 GPUs cannot share 8 columns"))
    }

    function test_aCellIsEditedAndUndone() {
        open()
        find("x").forceActiveFocus()
        keyClick(Qt.Key_Down)
        type("7-")
        compare(focusName(), "Row 0, on GPU 0: −7.")
        mouseClick(find("plus", find("footer")))
        compare(focusName(), "Row 0, on GPU 0: −6.")
        keyClick(Qt.Key_Z, Qt.ControlModifier)
        compare(find("equation").text, "x[0]  =  −7")
    }

    function test_theRingIsSteppedInPlaceOfThePass() {
        open()
        find("ring").forceActiveFocus()
        keyClick(Qt.Key_Return)
        tryVerify(() => focusName() === "Step forward")
        keyClick(Qt.Key_Return)
        keyClick(Qt.Key_PageDown)
        verify(window.announcer.caption.startsWith("Reduce-scatter, step 2 of 6."))
        keyClick(Qt.Key_Escape)
        tryVerify(() => focusName() === "Open the all-reduce")
        compare(pass.phase, PassPlayer.Idle)
    }

    function test_theOpenRingIsBookmarkedExportedAndPresented() {
        open()
        window.fullScreenAllowed = false
        find("ring").triggered()
        keyClick(Qt.Key_PageDown)
        keyClick(Qt.Key_D, Qt.ControlModifier)
        tryVerify(() => focusName().startsWith("Title"))
        keyClick(Qt.Key_Return)
        tryVerify(() => focusName() === "Step forward")

        keyClick(Qt.Key_E, Qt.ControlModifier)
        tryVerify(() => focusName() === "The all-reduce as a ring")
        keyClick(Qt.Key_Escape)
        tryVerify(() => focusName() === "Step forward")
        keyClick(Qt.Key_Escape)
        compare(find("ringCard"), null)

        keyClick(Qt.Key_F5, Qt.ShiftModifier)
        tryVerify(() => focusName() === "Presentation")
        verify(labelled("Reduce-scatter, step 1 of 6", find("slide")) && find("buffers", find("slide")))
    }

    function test_theOtherOrderIsExplained() {
        open()
        pass.split = TensorPass.Mlp
        find("order").triggered()
        tryVerify(() => focusName().includes("Row 0 should be ReLU(−2 + 3 + (−4) + 10) = 7"))
    }

    function test_anOpenQuestionKeepsThePassFromPlaying() {
        open()
        find("modes", window.current).focusChoice()
        keyClick(Qt.Key_Right)
        keyClick(Qt.Key_PageDown)
        compare([pass.phase, window.announcer.caption], [PassPlayer.Idle, "Answer the question first."])
        keyClick(Qt.Key_Return)
        keyClick(Qt.Key_Space)
        keyClick(Qt.Key_Return)
        verify(pass.playing)
        keyClick(Qt.Key_Return)
        compare(focusName(), "Your answer")
    }

    name: "tensor"
}

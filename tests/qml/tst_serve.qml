import QtQuick
import Shardwise.Testing

// Serving on Plan, by keyboard alone.
TourTestCase {
    function tabTo(isWanted) {
        for (let presses = 0; presses < 60 && !isWanted(window.activeFocusItem); ++presses)
            keyClick(Qt.Key_Tab)
        verify(isWanted(window.activeFocusItem))
    }

    function serve(gpus) {
        openWindow(1280, 720, "en")
        window.showScreen("plan")
        window.session.scenario.chooseModel("Llama 3.1 70B")
        window.session.scenario.chooseGpu("H100-80GB")
        window.session.scenario.chooseGpuCount(gpus)
        settle()
        tabTo(item => item.text === "Pre-train")
        keyClick(Qt.Key_End)
        settle()
    }

    function test_theCommandOfTheOpenLayoutIsCopied() {
        serve("8")
        verify(/The cache holds \d+ users at once/.test(window.session.announcer.caption))
        tabTo(item => item.open === true)
        keyClick(Qt.Key_Down)
        tabTo(item => item.objectName === "getCommand")
        keyClick(Qt.Key_Space)
        tryVerify(() => window.activeFocusItem.objectName === "copyCommand")
        keyClick(Qt.Key_Space)
        compare(window.session.announcer.caption, "The command for vLLM is copied.")
        compare(window.session.plan.serving.place, 1)
    }

    function test_generatingKeepsTheFocus() {
        openWindow(1280, 720, "en")
        window.showScreen("simulate")
        settle()
        tabTo(item => item.objectName === "generate")
        keyClick(Qt.Key_Space)
        settle()
        compare(window.activeFocusItem.objectName, "generate")
        verify(find("cachedTokens").speech.includes("8 users"))
    }

    function test_aRemedyLeavesTheFocusOnTheAnswer() {
        serve("1")
        compare(find("pageHeadline").text, "It does not start on 1 GPU")
        tabTo(item => item.text === "4 GPUs")
        keyClick(Qt.Key_Space)
        settle()
        compare(window.activeFocusItem.objectName, "answerHeading")
        compare(find("pageHeadline").text, "Run one copy, split over 4 GPUs")
    }
}

import QtQuick
import Shardwise.Testing
import Shardwise.ViewModels

LayoutTestCase {
    function open(width = 1280, height = 800) {
        openWindow(width, height)
        window.preferences.motion = Preferences.Reduced
        keyClick(Qt.Key_6, Qt.ControlModifier)
    }

    function sizes() {
        return [{ tag: "1280x800", width: 1280, height: 800, scale: 1 }, { tag: "1024x640, text 2", width: 1024, height: 640, scale: 2 }]
    }

    function test_everyStepPointsAtSomethingAndFits_data() { return sizes() }

    function test_everyStepPointsAtSomethingAndFits(row) {
        open(row.width, row.height)
        window.preferences.textScale = row.scale
        checkScreen("Learn", ["learn", "topBar"])
        const lesson = window.session.lesson
        for (let index = 0; index < 6; ++index) {
            for (window.session.learn.startLesson(index); lesson.active; lesson.goTo(lesson.stepIndex + 1)) {
                wait(80)
                tryVerify(() => find("pointer") !== null, 5000, lesson.stepTitle)
                lesson.asker.showAnswer()
                checkScreen(lesson.stepTitle, ["lessonText", "lessonNavigation"])
            }
        }
    }

    function test_everyExerciseFits_data() { return sizes() }

    function test_everyExerciseFits(row) {
        open(row.width, row.height)
        window.preferences.textScale = row.scale
        const check = window.session.learn.selfCheck
        check.chooseSeed("2026")
        for (check.start(); check.active; check.round.next()) {
            check.round.asker.showAnswer()
            checkScreen(check.heading, ["exercise"])
        }
        tryVerify(() => focusName() === "Start")
    }

    function test_checkTryAgainShowAnswerBackAndSkip() {
        open()
        keyClick(Qt.Key_Down)
        keyClick(Qt.Key_Return)
        tryVerify(() => focusName() === "Next")
        keyClick(Qt.Key_Return)
        compare(focusName(), "Your answer, in gibibytes")
        type("5")
        keyClick(Qt.Key_Return)
        compare([find("submit").text, choices.gpuCount], ["Try again", 8])
        find("showAnswer").triggered()
        compare([find("mark").text, choices.gpuCount], ["The answer: 44.7 GiB.", 64])

        labelled("Back", find("lessonPanel")).triggered()
        compare([find("stepTitle").text, choices.gpuCount], ["Copies work faster", 8])
        keyClick(Qt.Key_Return)
        labelled("Skip", find("lessonPanel")).triggered()
        compare(window.session.lesson.stepIndex, 2)

        tryVerify(() => find("showMe") !== null)
        wait(100)
        find("showMe").triggered()
        compare(focusName(), "Diagram of the ZeRO shards")
        labelled("Leave lesson", find("lessonPanel")).triggered()
        tryVerify(() => focusName().startsWith("Lesson 1"))
        compare(choices.model, "7B")
    }

    function test_theGlossaryIsOneKeyAway() {
        open()
        keyClick(Qt.Key_F4)
        tryVerify(() => focusName().startsWith("1F1B"))
        keyClick(Qt.Key_Z)
        verify(focusName().startsWith("ZeRO"))
    }

    function test_aFileThatIsNoLessonIsRefused() {
        open()
        holder.drop(window, "toy-llama.json")
        tryVerify(() => find("windowProblem")?.text.includes("this is not a lesson"))
        holder.drop(window, "lesson-1.json")
        tryCompare(window.session.lesson, "active", true)
        compare([find("windowProblem"), find("stepTitle").text], [null, "Four GPUs"])
    }

    name: "learn"
}

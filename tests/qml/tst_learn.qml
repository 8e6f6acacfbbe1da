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
        return [{ tag: "1366x768", width: 1366, height: 768, scale: 1 }, { tag: "1024x640, text 2", width: 1024, height: 640, scale: 2 }]
    }

    function test_everyStepPointsAtSomethingAndFits_data() { return sizes() }

    function test_everyStepPointsAtSomethingAndFits(row) {
        open(row.width, row.height)
        window.preferences.textScale = row.scale
        checkScreen("Learn", ["learn", "topBar"])
        const lesson = window.session.lesson
        for (let index = 0; index < window.session.learn.lessons.length; ++index) {
            for (window.session.learn.startLesson(index); lesson.active; lesson.goTo(lesson.stepIndex + 1)) {
                waitForLayout()
                tryVerify(() => find(lesson.closeUp ? "closeUp" : "pointer") !== null && !window.session.plan.training.search.busy, 20000, lesson.stepTitle)
                if (!lesson.closeUp && row.scale === 1) {
                    const box = find("pointer").mapToItem(window.current, 0, 0, find("pointer").width, find("pointer").height)
                    verify(box.top >= -8 && box.bottom <= window.current.height + 8, `${lesson.stepTitle} is out of view`)
                }
                const shown = descendants(find("closeUp") ?? window.current).map(item => item.text ?? "")
                lesson.asker.showAnswer()
                // A small count can be on the screen by chance.
                const answer = /: ([\d.,]{3,})/.exec(lesson.asker.mark)?.[1].replace(/\.$/, "") ?? ""
                verify(answer.length < 3 || !shown.some(text => `${text}`.split(/\s/).includes(answer)), `${lesson.stepTitle} gives ${answer} away`)
                checkScreen(lesson.stepTitle, ["lessonText", "lessonNavigation"])
            }
            checkScreen("the results", ["results"])
        }
    }

    function test_homeAndEndReachTheEndsOfTheLessons() {
        open()
        tryVerify(() => focusName().startsWith("Lesson 1: "))
        keyClick(Qt.Key_End)
        verify(focusName().startsWith(`Lesson ${window.session.learn.lessons.length}: `))
        keyClick(Qt.Key_Home)
        verify(focusName().startsWith("Lesson 1: "))
    }

    function test_f2InThePanelSaysTheStepAgain() {
        open()
        window.session.learn.startLesson(0)
        tryVerify(() => window.lessonPanel?.holds(window.activeFocusItem))
        const step = window.session.announcer.caption
        verify(step.includes(window.session.lesson.stepTitle))
        window.session.announcer.announce("Something else.")
        keyClick(Qt.Key_F2)
        compare(window.session.announcer.caption, step)
    }

    function test_theWholeCourseIsInViewAndLeadsToItsNextLesson() {
        open(1280, 720)
        const stops = () => descendants(window.current).filter(item => item.entry !== undefined)
        waitForLayout()
        verify(stops().every(stop => stop.mapToItem(window.current, 0, stop.height).y <= window.current.height))
        compare(stops().filter(stop => !stop.joinsAbove).map(stop => stop.number), [1, 5, 8, 13])
        const lesson = window.session.lesson
        for (window.session.learn.startLesson(0); lesson.active;)
            lesson.goTo(lesson.stepIndex + 1)
        find("closeResults").triggered()
        tryVerify(() => focusName().startsWith("Lesson 2: "))
        compare(stops().filter(stop => stop.next).map(stop => stop.number), [2])
    }

    function test_practiceLeadsToASelfCheckAndToAPuzzle() {
        open()
        find("selfCheck").triggered()
        tryVerify(() => focusName() === "Mixed")
        keyClick(Qt.Key_Return)
        tryVerify(() => window.session.learn.selfCheck.active && find("exercise").questionRegion.holds(window.activeFocusItem))
        window.session.learn.selfCheck.stop()
        find("nextPuzzle").triggered()
        compare([window.current.objectName, window.session.simulate.mode, window.session.simulate.builder.index], ["simulate", QuizViewModel.Build, 0])
    }

    function test_everyExerciseFits_data() { return sizes() }

    function test_everyExerciseFits(row) {
        open(row.width, row.height)
        window.preferences.textScale = row.scale
        const check = window.session.learn.selfCheck
        check.chooseSeed("2026")
        for (const subject of [0, check.subjects.length - 1]) {
            check.subject = subject
            for (check.start(); check.active; check.round.next()) {
                check.round.asker.showAnswer()
                checkScreen(check.heading, ["exercise"])
            }
        }
        tryVerify(() => focusName() === "0 of 10 right at the first try.")
        find("closeResults").triggered()
        tryVerify(() => focusName().startsWith("Lesson 1"))
        find("openLatest").triggered()
        tryVerify(() => focusName() === "0 of 10 right at the first try.")
        find("student").focusInput()
        type("A student")
        keyClick(Qt.Key_Return)
        compare(holder.saved().split("/").pop(), "result-A-student.html")
        find("closeResults").triggered()
        tryVerify(() => focusName().startsWith("Lesson 1"))
    }

    function test_checkTryAgainShowAnswerBackAndSkip() {
        open()
        window.session.learn.startLesson(6)
        window.session.lesson.goTo(0)
        tryVerify(() => focusName() === "Next")
        keyClick(Qt.Key_Return)
        compare(focusName(), "Your answer")
        type("24")
        keyClick(Qt.Key_Return)
        const title = () => window.session.simulate.view.title
        compare([find("submit").text, find("answer").selectedText, title()], ["Try again", "24", "Data parallelism on 4 GPUs"])
        find("showAnswer").triggered()
        compare([find("mark").text, title()], ["The answer: 72.", "ZeRO-1 on 4 GPUs"])
        labelled("Back", find("lessonPanel")).triggered()
        compare([window.session.lesson.stepTitle, title()], ["Copies save no memory", "Data parallelism on 4 GPUs"])
        keyClick(Qt.Key_Return)
        labelled("Skip", find("lessonPanel")).triggered()
        compare(window.session.lesson.stepIndex, 2)
        keyClick(Qt.Key_PageDown)
        compare(window.session.simulate.player.step, 6)
        waitForLayout()
        find("showMe").triggered()
        compare(focusName(), "GPUs")
        labelled("Leave lesson", find("lessonPanel")).triggered()
        tryVerify(() => focusName().startsWith("Lesson 1"))
        compare(choices.model, "7B")
    }

    function test_aCloseUpGivesWayToItsScreen() {
        open()
        window.session.learn.startLesson(12)
        find("showMe").triggered()
        compare([focusName(), window.current.visible], ["Link matrix", false])
        find("wholeScreen").triggered()
        compare([find("closeUp"), window.current.visible], [null, true])
        find("wholeScreen").triggered()
        keyClick(Qt.Key_4, Qt.ControlModifier)
        verify(window.current.visible && window.activeFocusItem.visible)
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

import QtQuick
import Shardwise.Testing
import Shardwise.ViewModels

LayoutTestCase {
    // Goes to a control with Tab. A button is pressed too.
    function use(name) {
        waitForLayout()
        for (let presses = 0; !focusName().startsWith(name); ++presses) {
            verify(presses < 80, `Tab does not reach ${name}`)
            keyClick(Qt.Key_Tab)
        }
        if (Array.of(Accessible.Button, Accessible.CheckBox, Accessible.RadioButton).includes(window.activeFocusItem.Accessible.role))
            keyClick(Qt.Key_Space)
    }

    function expectFocus(name) {
        tryVerify(() => focusName().startsWith(name), 5000, `the focus is on ${name}, not ${focusName()}`)
    }

    function test_gapsAndDiscardingAreAskedAbout() {
        openWindow(1280, 720)
        window.showScreen("learn")
        const homework = window.session.learn.homework
        window.session.learn.openUrls([`file://${holder.fixture("assignment-1-student.json")}`])
        homework.desk.begin("17")
        tryVerify(() => find("handIn")?.visible)
        find("handIn").triggered()
        tryVerify(() => focusName().startsWith("There is no answer that can be read for question 1,"))
        find("firstGap", rootItem()).triggered()
        tryVerify(() => focusName().startsWith("Answer 1"))
        homework.close()
        find("homeworkUnderWay").triggered()
        tryVerify(() => find("kept", rootItem())?.activeFocus)
        for (const left of [1, 0]) {
            mouseClick(labelled("Discard", rootItem()))
            waitForLayout()
            compare(homework.rows.length, left)
        }
    }

    function test_homeworkIsSetDoneAndMarkedByKeys() {
        openWindow(1280, 720)
        window.showScreen("learn")
        use("Set homework")
        expectFocus("Title")
        type("Week 3")
        use("Add exercises")
        expectFocus("The size of the training state")
        keyClick(Qt.Key_Space)
        keyClick(Qt.Key_Escape)
        expectFocus("Add exercises")
        use("Add a puzzle")
        expectFocus("The solutions")
        use("Add")
        expectFocus("Add a puzzle")
        use("Write a question")
        expectFocus("Question")
        type("Which is less?")
        use("Options")
        type("Two")
        keyClick(Qt.Key_Return)
        type("One")
        use("Two")
        keyClick(Qt.Key_Down)
        use("Save your copy")
        use("Save the students' copy")
        use("Back to the lessons")

        expectFocus("Go on (1)")
        use("Open an assignment")
        expectFocus("Your name or id")
        type("S 17")
        keyClick(Qt.Key_Return)
        expectFocus("Answer 1, in gibibytes")
        type("lots")
        keyClick(Qt.Key_Return)
        expectFocus("Answer 1")
        keyClick(Qt.Key_A, Qt.ControlModifier)
        type("1")
        keyClick(Qt.Key_Return)
        expectFocus("Open it in Build")
        keyClick(Qt.Key_Return)
        compare(window.session.director.screen, "simulate")
        expectFocus("1: Backward")
        keyClick(Qt.Key_Delete)
        use("Back to the homework")
        expectFocus("Open it in Build")
        use("Next question")
        expectFocus("Two")
        keyClick(Qt.Key_Down)
        keyClick(Qt.Key_Return)
        expectFocus("Hand in")
        compare(find("homeworkStatus").text, "Answered: 3 of 3. Not handed in yet.")
        keyClick(Qt.Key_Return)
        use("Back to the lessons")

        holder.drop(window, holder.saved())
        expectFocus("Handed in: 1 file")
        use("S 17: 1 of 3. Missed: 1 and 2.")
        keyClick(Qt.Key_Return)
        expectFocus("1. The size of the training state: Not right. Their answer: 1.")
        keyClick(Qt.Key_Down)
        use("Question 2 earns its point")
        use("Comment")
        type("Nearly there")
        use("2. Puzzle")
        verify(focusName().includes("The teacher gave the point.") && focusName().includes("Nearly there"))
        keyClick(Qt.Key_Escape)
        expectFocus("S 17: 2 of 3")
        use("Save as CSV")
        verify(holder.savedText().includes("S 17,2,3,0,1,1,"))
    }

    function test_aChallengeLeadsToItsResultsAndBack() {
        openWindow()
        window.showScreen("tensor")
        const tensor = window.session.tensor
        tensor.mode = QuizViewModel.Challenge
        for (tensor.quiz.asker.showAnswer(); tensor.quiz.score === ""; tensor.quiz.asker.showAnswer())
            tensor.quiz.next()
        use("See the results")
        tryVerify(() => find("results")?.visible ?? false)
        use("Next round")
        compare(window.session.director.screen, "tensor")
        verify(tensor.heading.startsWith("Question 1 of"))
    }

    name: "homework"
}

import QtQuick
import Shardwise.Testing
import Shardwise.ViewModels

// A framework and a topic that the application knows nothing of but their registration. Extended.h has it.
StrictTestCase {
    function press(text) {
        waitForLayout()
        mouseClick(labelled(text, rootItem()))
    }

    function openRelay() {
        openWindow()
        keyClick(Qt.Key_3, Qt.ControlModifier)
        press("Relay")
        return window.session.simulate
    }

    function test_aFrameworkIsChosenSearchedAndExported() {
        openWindow()
        choices.model = "Llama 3 8B"
        window.showScreen("plan")
        press("Automatic")
        press("Dummy")
        press("Close")
        waitForWork()
        compare(window.session.plan.training.standing, "Recommended for this job, in Dummy")
        press("Get launch files…")
        tryVerify(() => focusName() === "Dummy")
        press("Copy the text")
        verify(holder.clipboardText().startsWith("width=2;redo="), holder.clipboardText())
    }

    function test_aTopicIsSetSteppedUndoneAndAskedAbout() {
        const simulate = openRelay()
        verify(find("runners") !== null)
        simulate.form.type("runners", "7")
        compare(find("problem").text, "Runners: seven is unlucky.")
        simulate.form.type("runners", "5")
        compare(simulate.view.title, "A relay on 5 GPUs")
        keyClick(Qt.Key_PageDown)
        verify(labelled("On GPU 1", find("runFigure")))
        simulate.undo()
        compare(simulate.view.title, "A relay on 3 GPUs")

        simulate.mode = QuizViewModel.Predict
        simulate.quiz.asker.check("2")
        compare(simulate.quiz.asker.outcome, Asker.Right)
    }

    function test_aTopicIsSavedAndQuotedByALesson() {
        const simulate = openRelay()
        simulate.form.type("runners", "6")
        window.session.workspace.save()
        simulate.form.type("runners", "2")
        window.session.workspace.open(holder.saved())
        tryVerify(() => simulate.view.title === "A relay on 6 GPUs")

        const step = { title: "Relay", text: "It takes {run_hand_overs}.", set: { screen: "simulate", simulate: { topic: "relay", relay: { runners: 9 } } } }
        const lesson = { format: "shardwise-lesson", version: 3, title: "Relays", summary: "One step.", steps: [step] }
        window.session.learn.openLesson(holder.write("relays.json", JSON.stringify(lesson)))
        tryVerify(() => labelled("It takes 8.", rootItem()) !== null)
    }

    name: "extended"
    sessionComponent: ExtendedSession {}
}

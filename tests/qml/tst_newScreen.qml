import QtQuick
import Shardwise.Testing

// A screen that the application knows nothing of but its registration. Counter.h has it.
StrictTestCase {
    function open() {
        openWindow()
        window.fullScreenAllowed = false
        keyClick(Qt.Key_7, Qt.ControlModifier)
    }

    function test_itHasATabAKeyAndHelp() {
        open()
        compare(focusName(), "Count 0")
        verify(labelled("Counter", find("topBar")).checked)
        keyClick(Qt.Key_F1)
        tryVerify(() => labelled("Ctrl+1 to Ctrl+7", rootItem()) !== null)
    }

    function test_itIsBookmarkedSavedAndPresented() {
        open()
        const workspace = window.session.workspace
        keyClick(Qt.Key_Space)
        workspace.add("Once")
        workspace.save()
        keyClick(Qt.Key_Space)
        verify(workspace.modified)

        window.showScreen("decide")
        workspace.open(holder.saved())
        tryVerify(() => focusName() === "Count 1")
        keyClick(Qt.Key_F5, Qt.ShiftModifier)
        tryVerify(() => focusName() === "Presentation")
        compare(find("slideTitle").text, "Once")
        verify(labelled("1 so far", find("slide")))
    }

    function test_aLessonPointsAtIt() {
        openWindow()
        const step = { title: "Seven", text: "Look.", set: { screen: "counter", count: 7 }, point: "count" }
        const lesson = { format: "shardwise-lesson", version: 3, title: "Counting", summary: "One step.", steps: [step] }
        window.session.learn.openLesson(holder.write("counting.json", JSON.stringify(lesson)))
        tryVerify(() => find("pointer") !== null)
        compare(find("showMe").text, "Go to the count")
        find("showMe").triggered()
        compare(focusName(), "Count 7")
    }

    name: "newScreen"
    sessionComponent: CounterSession {}
}

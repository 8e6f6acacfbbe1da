import QtQuick
import Shardwise.Screens
import Shardwise.Testing
import Shardwise.Theme
import Shardwise.ViewModels

LayoutTestCase {
    function open(width = 1280, height = 720) {
        openWindow(width, height)
        window.fullScreenAllowed = false
        window.preferences.motion = Preferences.Reduced
    }

    function present(modifiers = Qt.NoModifier) {
        keyClick(Qt.Key_F5, modifiers)
        tryVerify(() => focusName() === "Presentation")
    }

    function bookmark(name) {
        keyClick(Qt.Key_D, Qt.ControlModifier)
        tryVerify(() => focusName().startsWith("Title"))
        type(name)
        keyClick(Qt.Key_Return)
        tryVerify(() => !focusName().startsWith("Title"))
    }

    // Steps to the end, and checks each slide on the way. Returns their titles.
    function lecture(key) {
        const titles = []
        for (; !window.announcer.caption.includes("last slide"); keyClick(key)) {
            wait(0)
            waitForWork()
            const title = find("slideTitle").text
            checkScreen(`${title}, slide ${titles.length}`, ["slides"])
            const slide = find("slide")
            for (const text of descendants(slide).filter(each => each.truncated !== undefined && each.text !== "")) {
                verify(text.fontInfo.pixelSize >= 20, `"${text.text}" is too small`)
                verify(Items.inkInView(text).bottom <= find("slideBar").y, `"${text.text}" runs off ${title}`)
            }
            titles.push(title)
        }
        return titles.filter((title, index) => title !== titles[index - 1])
    }

    function sizes() {
        return [{ tag: "1280x720", width: 1280, height: 720 }, { tag: "1024x768", width: 1024, height: 768 }]
    }

    function test_fiveBookmarksMakeALecture_data() { return sizes() }

    function test_fiveBookmarksMakeALecture(row) {
        open(row.width, row.height)
        bookmark("zero")
        choices.model = "405B"
        bookmark("too big")
        window.showScreen("tensor")
        bookmark("<i>cut</i>")
        window.showScreen("cluster")
        window.session.cluster.input.choosePreset("32 DGX H100")
        bookmark("a real cluster")
        window.showScreen("decide")
        bookmark("all three")
        keyClick(Qt.Key_S, Qt.ControlModifier)
        tryCompare(window, "title", "workspace.shardwise")

        window.session.editor.remove()
        window.session.workspace.open(holder.saved())
        tryVerify(() => window.announcer.caption.startsWith("Opened"))
        present(Qt.ShiftModifier)
        compare(Theme.scheme, Preferences.Projector)
        compare(lecture(Qt.Key_PageDown), ["zero", "too big", "<i>cut</i>", "a real cluster", "all three"])
        while (!window.announcer.caption.includes("This is the start"))
            keyClick(Qt.Key_PageUp)
        compare([choices.model, view.phase], ["7B", WalkStepper.Idle])
        keyClick(Qt.Key_Escape)
        compare(Theme.scheme, Preferences.Light)
        tryVerify(() => focusName() === "7B")
    }

    function test_everyLessonFitsItsSlides_data() { return sizes() }

    function test_everyLessonFitsItsSlides(row) {
        open(row.width, row.height)
        for (let lesson = 0; lesson < window.session.learn.lessons.length; ++lesson) {
            window.session.learn.startLesson(lesson)
            present()
            verify(lecture(Qt.Key_Space).length >= window.session.lesson.stepCount)
            keyClick(Qt.Key_F5)
        }
    }

    function test_theLectureThatShipsFitsItsSlides_data() { return sizes() }

    function test_theLectureThatShipsFitsItsSlides(row) {
        open(row.width, row.height)
        window.showScreen("learn")
        find("giveLecture").triggered()
        tryVerify(() => focusName() === "Presentation")
        verify(lecture(Qt.Key_Space).length >= window.session.workspace.slides.length)
    }

    function test_aRoundFitsItsSlides_data() { return sizes() }

    function test_aRoundFitsItsSlides(row) {
        open(row.width, row.height)
        window.showScreen("learn")
        window.session.learn.selfCheck.chooseSeed("2026")
        window.session.learn.selfCheck.start()
        present()
        compare(lecture(Qt.Key_Space).length, 2 * window.session.learn.selfCheck.round.outcomes.length)
    }

    function test_aBookmarkInTheMiddleOfAWalkIsPresentedThere() {
        open()
        keyClick(Qt.Key_PageDown)
        keyClick(Qt.Key_PageDown)
        bookmark("the second question")
        present(Qt.ShiftModifier)
        compare([view.activeQuestion, window.presenter.stage.frameName], [1, "Cards"])
    }

    function test_anMlpPairKeepsItsNumbersOnASmallSlide() {
        open(1024, 768)
        window.showScreen("tensor")
        const pass = window.session.tensor.pass
        pass.split = TensorPass.Mlp
        present()
        for (; pass.phase !== PassPlayer.Done; keyClick(Qt.Key_Space))
            checkScreen(`phase ${pass.phase}`, ["slide"])
        for (const phase of [PassPlayer.Idle, PassPlayer.Compute, PassPlayer.AllReduce, PassPlayer.Done]) {
            pass.phase = phase
            checkScreen(`phase ${phase}`, ["slide"])
            verify(descendants(find("slide")).every(item => item.legible !== false), `phase ${phase}`)
        }
    }

    function test_theInputsAndABlankScreenAreOneKeyAway() {
        open()
        present()
        keyClick(Qt.Key_B)
        verify(find("blank"))
        keyClick(Qt.Key_Escape)
        compare([find("blank"), window.presenter.active], [null, true])

        keyClick(Qt.Key_I)
        tryVerify(() => focusName() === "7B")
        keyClick(Qt.Key_Right)
        keyClick(Qt.Key_Escape)
        tryVerify(() => focusName() === "Presentation")
        compare(find("slideTitle").text, "13B on 8 × A100-80GB")
    }

    function test_aSlidesScreenIsBuiltOnlyWhenItsInputsAreShown() {
        open()
        window.session.giveLecture()
        tryVerify(() => focusName() === "Presentation")
        const opened = window.current
        while (window.session.director.screen !== "plan")
            verify(window.presenter.skip(1))
        waitForWork()
        compare(window.current, opened)

        keyClick(Qt.Key_I)
        verify(window.current instanceof PlanScreen && window.current.visible)
        tryVerify(() => window.current.activeFocus)
        keyClick(Qt.Key_Escape)
        tryVerify(() => focusName() === "Presentation")
    }

    function test_theNotesThePointerAndTheZoom() {
        open()
        window.session.giveLecture()
        tryVerify(() => focusName() === "Presentation")
        for (const [key, name] of [[Qt.Key_N, "notes"], [Qt.Key_L, "pointer"]]) {
            compare(find(name), null)
            keyClick(key)
            verify(find(name), name)
        }
        const before = find("pointer").x
        keyClick(Qt.Key_Right, Qt.ShiftModifier)
        compare([find("pointer").x > before, window.presenter.index], [true, 0])
        const width = find("slideBar").mapToItem(null, 0, 0, 100, 1).width
        keyClick(Qt.Key_Z)
        compare(find("slideBar").mapToItem(null, 0, 0, 100, 1).width, 2 * width)
        keyClick(Qt.Key_Escape)
        compare([find("notes"), find("pointer"), window.presenter.active], [null, null, true])

        keyClick(Qt.Key_G)
        tryVerify(() => focusName().startsWith("Training on many GPUs"))
        keyClick(Qt.Key_Down)
        keyClick(Qt.Key_Return)
        tryCompare(window.presenter, "index", 1)
    }

    function test_itFillsTheDisplayAndComesBack() {
        openWindow(700, 500)
        present()
        tryCompare(window, "visibility", Window.FullScreen)
        keyClick(Qt.Key_Escape)
        tryCompare(window, "width", 700)
        compare(window.visibility, Window.Windowed)
    }

    function test_aFigureIsCopiedSharpOrAsText() {
        open()
        finishWalk()
        const exportWith = tabs => {
            keyClick(Qt.Key_E, Qt.ControlModifier)
            tryVerify(() => focusName() === "Diagram of the ZeRO shards")
            for (; tabs > 0; --tabs)
                keyClick(Qt.Key_Tab)
            keyClick(Qt.Key_Return)
        }
        waitForLayout()
        exportWith(1)
        tryVerify(() => holder.clipboardWidth() > 3 * find("diagram").width)
        compare(Theme.sharpness, 1)
        exportWith(2)
        tryVerify(() => window.announcer.caption === "Saved figure.png.")
        exportWith(3)
        verify(holder.clipboardText().includes("GPU 7"), holder.clipboardText())
    }

    function test_closingWithUnsavedBookmarksAsksFirst() {
        open()
        bookmark("mine")
        keyClick(Qt.Key_Q, Qt.ControlModifier)
        tryVerify(() => focusName() === "Save")
        keyClick(Qt.Key_Escape)
        verify(window.visible)
        keyClick(Qt.Key_Q, Qt.ControlModifier)
        tryVerify(() => focusName() === "Save")
        keyClick(Qt.Key_Return)
        tryCompare(window, "visible", false)
        verify(holder.saved().endsWith(".shardwise"))
    }

    function test_aHubNameIsDownloadedOnlyOnRequest() {
        openWindow()
        holder.serveModel()
        const dialogs = find("dialogs") as Dialogs
        dialogs.showFile("Model", { scenario: window.session.scenario })
        tryVerify(() => focusName().startsWith("Size, preset"))
        type("lab/toy")
        keyClick(Qt.Key_Return)
        compare([focusName(), holder.requests()], ["Download from 127.0.0.1", 0])
        keyClick(Qt.Key_Return)
        tryCompare(choices, "model", "lab/toy")
        tryCompare(dialogs, "current", null)
    }

    function test_workThatABookmarkReplacesComesBackByKeys() {
        open()
        bookmark("mine")
        choices.model = "70B"
        window.session.workspace.go(0)
        keyClick(Qt.Key_B, Qt.ControlModifier)
        tryVerify(() => focusName().startsWith("mine"))
        for (let presses = 0; presses < 20 && !focusName().startsWith("Set aside (1)"); ++presses)
            keyClick(Qt.Key_Backtab)
        keyClick(Qt.Key_Return)
        tryVerify(() => focusName().startsWith("70"))
        keyClick(Qt.Key_Return)
        tryCompare(choices, "model", "70B")
    }

    function test_aDroppedWorkspaceOpensAndABookmarkIsPickedByKeys() {
        open()
        holder.drop(window, "workspace-1.shardwise")
        tryCompare(choices, "model", "70B")
        keyClick(Qt.Key_B, Qt.ControlModifier)
        tryVerify(() => focusName().startsWith("<b>Our own</b> model"))
        keyClick(Qt.Key_Down)
        keyClick(Qt.Key_Return)
        tryVerify(() => focusName() === "Rows")
        compare(window.session.tensor.pass.rows, 7)
    }

    function test_theScenarioUndoes() {
        open()
        keyClick(Qt.Key_Right)
        keyClick(Qt.Key_Z, Qt.ControlModifier)
        compare(choices.model, "7B")
        keyClick(Qt.Key_Y, Qt.ControlModifier)
        compare(choices.model, "13B")
    }

    name: "present"
}

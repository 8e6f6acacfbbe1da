import QtQuick
import Shardwise.Controls
import Shardwise.Screens
import Shardwise.Testing
import Shardwise.ViewModels

// What a newcomer meets on a small screen.
LayoutTestCase {
    function open(screen = "decide") {
        openWindow(1280, 720)
        window.fullScreenAllowed = false
        window.preferences.motion = Preferences.Reduced
        window.showScreen(screen)
    }

    // Neither scrolled away nor clipped by anything around it.
    function isInView(item) {
        const top = item.mapToItem(null, 0, 0).y
        for (let around = item.parent; around; around = around.parent) {
            const edge = around.mapToItem(null, 0, 0).y
            if ((around.clip || !around.parent) && (top < edge || top + item.height > edge + around.height + 1))
                return false
        }
        return true
    }

    function openSheet(name, properties) {
        const dialogs = find("dialogs") as Dialogs
        dialogs.showFile(name, properties)
        const sheet = dialogs.current as Sheet
        tryCompare(sheet, "opened", true)
        waitForLayout()
        return sheet
    }

    function test_theWelcomeLeavesSpaceAloneAndGoesWithOneKey() {
        open()
        window.preferences.welcome = true
        checkScreen("the welcome", ["welcome", "choiceColumn", "actions", "stage"])
        keyClick(Qt.Key_Space)
        verify(view.phase !== WalkStepper.Idle && find("welcome"))
        keyClick(Qt.Key_Escape)
        compare([window.preferences.welcome, find("welcome"), focusName()], [false, null, "7B"])
    }

    function test_theWelcomeOffersTheFirstLesson() {
        open()
        window.preferences.welcome = true
        keyClick(Qt.Key_L, Qt.ControlModifier)
        compare(window.session.lesson.title, "Where training memory goes")
        verify(!window.preferences.welcome)
    }

    function test_arrivingSaysFewWords() {
        open("cluster")
        const session = window.session
        session.cluster.input.choosePreset("32 DGX H100")
        tryCompare(session.cluster.input, "busy", false)
        choices.model = "Llama 3 70B"
        for (const screen of Array.from(session.director.keys)) {
            window.showScreen(screen)
            tryVerify(() => !session.plan.training.search.busy, 60000)
            const words = Speech.of(session.director.arrival()).split(/\s+/)
            verify(words.length >= 3 && words.length <= 25, words.join(" "))
        }
    }

    function test_theTabsAreOneStop() {
        open()
        keyClick(Qt.Key_F6, Qt.ShiftModifier)
        compare([focusName(), window.activeFocusItem.Accessible.description], ["Decide", "Current screen"])
        keyClick(Qt.Key_Right)
        compare([focusName(), window.activeFocusItem.Accessible.description], ["Tensor", ""])
        keyClick(Qt.Key_Tab)
        compare(focusName(), "Workspace")
        keyClick(Qt.Key_Backtab)
        keyClick(Qt.Key_Left)
        keyClick(Qt.Key_Return)
        compare(window.session.director.screen, "learn")
    }

    function test_unsavedWorkHasATitle() {
        open()
        compare(window.title, "Shardwise")
        window.session.workspace.add("Mine")
        compare(window.title, "Untitled*")
    }

    function test_anErrorStaysOnItsScreen() {
        open()
        window.session.learn.startLesson(0)
        window.session.workspace.openUrl("file:///missing.shardwise")
        tryVerify(() => find("windowProblem"))
        const notice = find("windowProblem")
        tryVerify(() => notice.mapToItem(null, notice.width, 0).x <= find("lessonPanel").mapToItem(null, 0, 0).x)
        window.showScreen("tensor")
        compare(find("windowProblem"), null)

        window.session.workspace.openUrl("file:///missing.shardwise")
        tryVerify(() => find("windowProblem"))
        keyClick(Qt.Key_F5)
        compare([window.announcer.problem, find("windowProblem")], ["", null])
    }

    function test_theFindingsAndTheResultAreBothInView() {
        open("cluster")
        const input = window.session.cluster.input
        choices.model = "70B"
        for (const preset of Array.from(input.presets)) {
            input.choosePreset(preset.name)
            tryCompare(input, "busy", false)
            while (window.current.phase !== WalkStepper.Result)
                window.current.stepForward()
            waitForLayout()
            tryVerify(() => isInView(find("findingsCard")) && isInView(find("sizingVerdict")), 5000, preset.name)
        }
    }

    function test_plansButtonsAreInViewAndItsEditorStandsStill() {
        open("plan")
        const plan = window.session.plan.training
        tryVerify(() => !plan.search.busy, 60000)
        waitForLayout()
        verify(isInView(labelled("Pin settings…", window.current)))

        const sheet = openSheet("Edit", { plan })
        const place = [sheet.y, sheet.height]
        for (const degree of ["3", "2", "8"]) {
            plan.editor.type("tp", degree)
            waitForLayout()
            compare([sheet.y, sheet.height], place)
        }
    }

    function test_theButtonsOfManyBookmarksAreInView() {
        open()
        for (let count = 0; count < 12; ++count)
            window.session.workspace.add(`Bookmark ${count}`)
        openSheet("Workspace", { session: window.session, dialogs: find("dialogs"), figures: window.contentItem })
        for (const text of ["Go to it", "Edit the slides", "Close"])
            verify(isInView(labelled(text, rootItem())), text)
    }

    function test_theCurrentBookmarkIsInView() {
        open()
        const workspace = window.session.workspace
        for (let count = 0; count < 40; ++count)
            workspace.add(`Bookmark ${count} of a long lecture`)
        for (const index of [1, 30]) {
            workspace.go(index)
            const sheet = openSheet("Workspace", { session: window.session, dialogs: find("dialogs"), figures: window.contentItem })
            verify(focusName().startsWith(`Bookmark ${index} `) && isInView(window.activeFocusItem), `bookmark ${index}`)
            sheet.close()
        }
    }

    function test_aLessonLeavesRoomForItsScreenAtTwiceTheSize() {
        open()
        window.preferences.textScale = 2
        window.session.learn.startLesson(0)
        tryVerify(() => view.width >= 760 && view.height >= 480, 5000, `${view.width} by ${view.height}`)
    }

    name: "firstSight"
}

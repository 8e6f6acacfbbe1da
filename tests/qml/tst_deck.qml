import QtQuick
import Shardwise.Testing
import Shardwise.ViewModels

LayoutTestCase {
    property bool byKeys: false

    function isNamed(item, name) {
        return item.Accessible.name === name || item.Accessible.name.startsWith(`${name}.`) || item.Accessible.name.startsWith(`${name},`)
    }

    // Gives a control the focus, with Tab or with a click. A button is pressed too.
    function use(name) {
        waitForLayout()
        if (!byKeys) {
            const sheet = find("dialogs").current
            const below = sheet ? sheet.contentItem.parent : find("deck")
            mouseClick(descendants(below).find(item => item.activeFocusOnTab && isNamed(item, name)))
            return
        }
        for (let presses = 0; !isNamed(window.activeFocusItem, name); ++presses) {
            verify(presses < 80, `Tab does not reach ${name}`)
            keyClick(Qt.Key_Tab)
        }
        if (window.activeFocusItem.Accessible.role === Accessible.Button)
            keyClick(Qt.Key_Space)
    }

    function fill(name, text) {
        use(name)
        keyClick(Qt.Key_A, Qt.ControlModifier)
        text.split("\n").forEach((line, index) => {
            if (index > 0)
                keyClick(Qt.Key_Return)
            type(line)
        })
    }

    function openEditor() {
        keyClick(Qt.Key_B, Qt.ControlModifier | Qt.ShiftModifier)
        tryVerify(() => find("deck")?.activeFocus)
    }

    function titles() {
        return Array.from(window.session.workspace.slides, slide => slide.name)
    }

    function test_tenSlidesAreMadeSavedPresentedAndExported_data() {
        return [{ tag: "mouse", byKeys: false }, { tag: "keys", byKeys: true }]
    }

    function test_tenSlidesAreMadeSavedPresentedAndExported(row) {
        byKeys = row.byKeys
        openWindow(1280, 720)
        window.fullScreenAllowed = false
        window.preferences.motion = Preferences.Reduced
        openEditor()
        for (let number = 1; number <= 8; ++number) {
            if (number % 2) {
                use("Add text")
                type(`s${number}`)
                continue
            }
            use("Add a figure")
            tryVerify(() => find("adjustBar") !== null && window.current.visible)
            byKeys ? keyClick(Qt.Key_D, Qt.ControlModifier) : mouseClick(labelled("Add it", find("adjustBar")))
            tryVerify(() => find("deck")?.visible && find("deck").activeFocus)
            window.session.editor.type("title", `s${number}`)
        }
        use("Add a question")
        type("s9")
        fill("Question", "which one")
        fill("Options", "this\nthat")
        fill("Explanation", "because")
        fill("Notes", "my secret")
        use("Add text")
        type("s10")
        fill("Text", "look at $x_{i}$")
        use("Add a picture…")
        tryVerify(() => focusName().startsWith("What the picture shows"))
        type("two dots")
        use("Choose the file…")
        tryCompare(find("dialogs"), "current", null)
        tryVerify(() => !find("preview").isEmpty)
        checkScreen("the editor", ["deck"])
        use("Save")
        tryCompare(window, "title", "workspace.shardwise")

        const made = titles()
        compare(made, Array.from({ length: 10 }, (_, index) => `s${index + 1}`))
        use("Remove")
        compare(titles().length, 9)
        window.session.workspace.open(holder.saved())
        tryVerify(() => titles().length === 10)

        keyClick(Qt.Key_F5, Qt.ShiftModifier)
        tryVerify(() => focusName() === "Presentation")
        const shown = []
        for (; !window.announcer.caption.includes("last slide"); keyClick(Qt.Key_PageDown))
            shown.push(find("slideTitle").text)
        compare(shown, [...made.slice(0, 9), "s9", "s10"])
        keyClick(Qt.Key_Escape)

        tryVerify(() => find("deck")?.activeFocus)
        for (const [button, start] of [["Save a PDF…", "%PDF"], ["Save a web page…", "<!DOCTYPE html>"]]) {
            use("Export…")
            tryVerify(() => find("dialogs").current?.opened)
            use(button)
            tryCompare(find("dialogs"), "current", null, 30000)
            verify(holder.savedText().startsWith(start))
        }
        for (const words of ['alt="two dots"', "<li>that</li>", "<msub>", "The figure as text"])
            verify(holder.savedText().includes(words), words)
        verify(!holder.savedText().includes("my secret"))

        use("Export…")
        tryVerify(() => find("dialogs").current?.opened)
        find("shortPdf", rootItem()).clicked()
        use("Save a PDF…")
        tryCompare(find("dialogs"), "current", null, 30000)
        compare(holder.savedText().match(/\/Type \/Page\b/g).length, 10)
    }

    function test_lookingThroughTheLectureChangesNothing() {
        // As with --lecture, the editor is open before there is a window.
        const usual = sessionComponent
        sessionComponent = editing
        openWindow()
        sessionComponent = usual
        tryVerify(() => find("deck")?.activeFocus)
        verify(focusName().startsWith("1: "), focusName())
        for (let slide = 0; slide < 6; ++slide) {
            keyClick(Qt.Key_Down)
            waitForLayout()
            keyClick(Qt.Key_Escape)
            openEditor()
        }
        verify(!window.session.workspace.modified)
    }

    function test_theOutlineMovesRemovesAndUndoes() {
        openWindow()
        for (const title of ["a", "b", "c"])
            window.session.workspace.add(title)
        choices.model = "70B"
        openEditor()
        keyClick(Qt.Key_Up, Qt.AltModifier)
        compare(titles(), ["a", "c", "b"])
        verify(focusName().startsWith("2: c."), focusName())
        keyClick(Qt.Key_Delete)
        compare(titles(), ["a", "b"])
        keyClick(Qt.Key_Z, Qt.ControlModifier)
        compare([titles(), choices.model], [["a", "c", "b"], "70B"])
    }

    function test_aFigureIsChangedOnItsScreen() {
        byKeys = true
        openWindow()
        window.session.workspace.add("mine")
        openEditor()
        use("Change the figure…")
        tryVerify(() => find("adjustBar"))
        choices.model = "70B"
        keyClick(Qt.Key_D, Qt.ControlModifier)
        tryVerify(() => find("deck"))
        choices.model = "13B"
        window.session.workspace.go(0)
        compare([titles(), choices.model], [["mine"], "70B"])
    }

    name: "deck"

    Component {
        id: editing

        TestSession {
            Component.onCompleted: session.editLecture()
        }
    }
}

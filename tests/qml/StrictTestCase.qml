import QtQuick
import QtTest
import Shardwise.Screens
import Shardwise.Testing
import Shardwise.Theme
import Shardwise.ViewModels

// Fails on any warning, and opens the application's window.
TestCase {
    id: test

    property Main window: null
    property Component sessionComponent: TestSession {}
    property TestSession holder: null
    readonly property DecidePage view: window?.current as DecidePage
    readonly property DecideViewModel choices: holder?.session.decide ?? null

    function init() {
        failOnWarning(/.?/)
    }

    function cleanup() {
        window?.destroy()
        window = null
        wait(0)
        holder?.speak("en")
        holder?.destroy()
        holder = null
        Motion.reduced = false
        Theme.scheme = Preferences.Light
        Theme.textScale = 1
    }

    function openWindow(width = 1280, height = 800, language = "en") {
        holder = sessionComponent.createObject(test)
        holder.speak(language)
        window = windowComponent.createObject(test, { session: holder.session, width: width, height: height })
        window.requestActivate()
        tryVerify(() => window.active && window.mapped && window.activeFocusItem !== null)
        waitForItemPolished(window.contentItem)
    }

    // Also for what scrolls, points or redraws a moment after the layout has changed.
    function waitForLayout() {
        window.update()
        waitForRendering(window.contentItem)
        for (let waited = 0; Items.awaitsLayout(rootItem()); ++waited) {
            verify(waited < 1000, "a delay keeps restarting")
            wait(10)
        }
    }

    function waitForWork() {
        const session = window.session
        tryVerify(() => !session.plan.training.search.busy && !session.plan.training.search.scalingOut && !session.plan.comparison.busy
                  && !session.plan.run.opener.busy && !session.cluster.input.busy, 60000)
    }

    // The visible items below `item`.
    function descendants(item, found = []) {
        for (const child of Array.from(item.children)) {
            if (child.visible) {
                found.push(child)
                descendants(child, found)
            }
        }
        return found
    }

    // Above the content, and above any dialog.
    function rootItem(item = window.contentItem) {
        return item.parent ? rootItem(item.parent) : item
    }

    function find(name, below = window.contentItem) {
        return Items.with("objectName", name, below)
    }

    function labelled(text, below) {
        return Items.with("text", text, below)
    }

    function focusName() {
        return window.activeFocusItem.Accessible.name
    }

    function type(text) {
        for (const character of text)
            keyClick(character)
    }

    function finishWalk() {
        while (view.phase !== WalkStepper.Result)
            view.stepForward()
    }

    visible: true
    when: windowShown

    Component {
        id: windowComponent

        Main {}
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Testing
import Shardwise.ViewModels

LayoutTestCase {
    readonly property SimulateViewModel simulate: window?.session.simulate ?? null
    // For each topic, its smallest and its largest settings.
    readonly property var extremes: [
        [{ TP: 1 }, { TP: 32, CP: 16, "ZeRO-3": 1, Recompute: 1, LoRA: 1 }],
        [{ GPUs: 2, Collective: 0 }, { GPUs: 8, Collective: 4 }],
        [{ GPUs: 1, Layers: 1, Width: 2 }, { Width: 8, GPUs: 8, ZeRO: 3, Layers: 4, "Micro-batches": 4 }],
        [{ Stages: 2, "Micro-batches": 1, "Compare with": 0 }, { "Micro-batches": 16, Stages: 8, Schedule: 2, "Compare with": 4, Recompute: 1 }],
        [{ DP: 1, TP: 1, PP: 1 }, { Width: 8, TP: 8, PP: 2, "Micro-batches": 4 }, { TP: 1, DP: 4, PP: 4, ZeRO: 3 }],
        [{ GPUs: 2, Tokens: 2 }, { Tokens: 16 }, { GPUs: 5, Order: 1 }, { GPUs: 6 }],
        [{ GPUs: 1, Experts: 2, Tokens: 2 }, { Tokens: 12, "Experts per token": 2 }, { Experts: 8, GPUs: 4 }]
    ]

    function open(topic, width = 1280, height = 800) {
        openWindow(width, height)
        keyClick(Qt.Key_3, Qt.ControlModifier)
        simulate.topic = topic
    }

    function set(settings) {
        for (const name of Object.keys(settings)) {
            const field = Array.from(simulate.form.fields).find(each => each.name === name)
            if (field.choice >= 0 || field.isFlag)
                simulate.form.choose(field.key, settings[name])
            else
                simulate.form.type(field.key, `${settings[name]}`)
            compare(simulate.form.problem, "")
        }
    }

    function press(...keys) {
        keys.forEach(key => keyClick(key))
    }

    function packets() {
        return descendants(find("runFigure")).filter(item => item.objectName === "packet")
    }

    function forEachSetting(check) {
        for (let topic = 0; topic < simulate.topics.length; ++topic) {
            simulate.topic = topic
            for (const settings of [{}, ...extremes[topic]]) {
                set(settings)
                for (const share of [0, 0.4, 1]) {
                    simulate.player.scrubTo(Math.round(share * simulate.player.lastStep))
                    check(`${simulate.view.title}, step ${simulate.player.step}`)
                }
            }
        }
    }

    function test_nothingIsCutOrOverlaps_data() {
        return [{ tag: "1024x640", width: 1024, height: 640, scale: 1 }, { tag: "1280x720", width: 1280, height: 720, scale: 1 },
                { tag: "1024x640, text 2", width: 1024, height: 640, scale: 2 }]
    }

    function test_nothingIsCutOrOverlaps(row) {
        open(0, row.width, row.height)
        window.preferences.motion = Preferences.Reduced
        window.preferences.textScale = row.scale
        forEachSetting(what => checkScreen(what, ["topicBar", "runCard", "runTransport", "realSize", "topBar"]))
    }

    function test_norOnASlide() {
        open(0, 1024, 768)
        window.preferences.motion = Preferences.Reduced
        window.fullScreenAllowed = false
        keyClick(Qt.Key_F5)
        forEachSetting(what => checkScreen(what, ["slide"]))
    }

    function test_aFigureSurvivesBeingResizedAtAnyStep() {
        open(2)
        for (const topic of [2, 4]) {
            simulate.topic = topic
            for (let step = 0; step <= simulate.player.lastStep; step += 2) {
                simulate.player.scrubTo(step)
                const figure = find("runFigure")
                const width = figure.width
                figure.width = 600
                figure.width = width
            }
            verify(find("runFigure").shownLayers === 2)
        }
    }

    function test_theDefaultsFitASmallLaptopWithoutScrolling() {
        open(0, 1280, 720)
        for (let topic = 0; topic < simulate.topics.length; ++topic) {
            simulate.topic = topic
            waitForLayout()
            tryVerify(() => find("runTransport").mapToItem(window.current, 0, find("runTransport").height).y <= window.current.height, 5000, simulate.view.title)
        }
    }

    function test_everyPartOfEveryFigureSpeaks() {
        open(0)
        window.preferences.motion = Preferences.Reduced
        forEachSetting(what => {
            for (const probe of descendants(find("runFigure")).filter(item => item instanceof Probe)) {
                probe.forceActiveFocus()
                for (const key of [Qt.Key_Right, Qt.Key_Down, Qt.Key_End, Qt.Key_Up]) {
                    keyClick(key)
                    verify(focusName().endsWith(".") && find("sentence").text === probe.picked, `${what}, ${probe.name}: ${focusName()}`)
                }
            }
        })
    }

    function test_aClickShowsACellsWorking() {
        open(2)
        press(Qt.Key_PageDown, Qt.Key_PageDown, Qt.Key_PageDown, Qt.Key_PageDown)
        waitForLayout()
        const cells = find("cells")
        const box = cells.placeOf(4, 12)
        mouseClick(cells, box.x + box.width / 2, box.y + box.height / 2)
        verify(/^GPU 1, gradients of layer 2, row 0, column 0: .* It is error times input/.test(find("sentence").text), find("sentence").text)
    }

    function test_dataTravelsAndUnderReducedMotionJustArrives_data() {
        return [{ tag: "collectives", topic: 1, step: 1 }, { tag: "ZeRO", topic: 2, step: 5 }, { tag: "pipeline", topic: 3, step: 2 }, { tag: "together", topic: 4, step: 3 },
                { tag: "context", topic: 5, step: 2 }, { tag: "experts", topic: 6, step: 2 }]
    }

    function test_dataTravelsAndUnderReducedMotionJustArrives(row) {
        open(row.topic)
        waitForLayout()
        simulate.player.scrubTo(row.step)
        const places = () => packets().map(packet => [packet.x, packet.y]).join()
        verify(packets().length > 0)
        const start = places()
        tryCompare(find("runFigure"), "travel", 1)
        verify(places() !== start)

        window.preferences.motion = Preferences.Reduced
        press(Qt.Key_PageUp, Qt.Key_PageDown)
        compare(find("runFigure").travel, 1)
    }

    function test_aRefusalKeepsTheFieldAndItsFocus() {
        open(4)
        keyClick(Qt.Key_F6)
        press(Qt.Key_Tab, Qt.Key_8, Qt.Key_Return)
        verify(find("problem").text.includes("TP 8 cannot share a width of 4"))
        compare((window.activeFocusItem as TextInput).text, "2")
        keyClick(Qt.Key_Down)
        compare([simulate.view.gpus, (window.activeFocusItem as TextInput).text], [4, "1"])
    }

    function test_anOpenQuestionHidesWhatIsToCome() {
        open(3)
        simulate.mode = QuizViewModel.Predict
        const step = simulate.player.step
        keyClick(Qt.Key_PageDown)
        compare(simulate.player.step, step)
        find("track").forceActiveFocus()
        keyClick(Qt.Key_End)
        compare(focusName(), "This is hidden until you have answered.")
        verify(!labelled("33", find("measures")))
        simulate.quiz.asker.showAnswer()
        verify(labelled("33", find("measures")))
    }

    function test_aVerdictCanBeWatched() {
        openWindow()
        choices.model = "13B"
        finishWalk()
        labelled("Watch it run", window.contentItem).triggered()
        compare(focusName(), "Data and ZeRO")
        verify(window.announcer.caption.startsWith("Simulate. ZeRO-2 on 4 GPUs."), window.announcer.caption)
    }

    name: "simulate"
}

import QtQuick
import QtTest
import Shardwise.Screens
import Shardwise.Testing
import Shardwise.Theme
import Shardwise.ViewModels

// TensorView as a component, outside the application.
StrictTestCase {
    id: test

    property int boundPhase
    property int boundGpu
    property int boundGpus
    property bool boundPlaying
    property bool boundLabels
    property int boundDuration

    function make(component, properties = {}) {
        const made = createTemporaryObject(component, test, properties)
        waitForRendering(made)
        return made
    }

    function all(name, below) {
        return descendants(below).filter(item => item.objectName === name)
    }

    function test_defaults() {
        const pass = make(plain)
        compare([pass.gpus, pass.rows, pass.columns, pass.split], [2, 8, 8, TensorPass.Columns])
        compare([pass.phase, pass.activeGpu, pass.playing, pass.stepDuration, pass.labels], [PassPlayer.Idle, -1, false, 420, true])
    }

    function test_whatIsDeclaredHoldsInAnyOrder() {
        const pass = make(declared)
        compare([pass.gpus, pass.columns, pass.phase, pass.activeGpu, pass.problem], [12, 24, PassPlayer.Compute, 11, ""])
        compare(all("shardFrame", find("w", pass)).map(frame => frame.active).indexOf(true), 11)
    }

    function test_aRefusedCountIsTakenOnceItFits() {
        const pass = make(plain)
        pass.gpus = 10
        compare(pass.gpus, 2)
        verify(pass.problem.includes("10 GPUs cannot share 8 columns"))
        pass.columns = 10
        compare([pass.gpus, pass.problem], [10, ""])
    }

    function test_bindingsSurviveClicksAndAutoplay() {
        [boundPhase, boundGpu, boundGpus, boundPlaying, boundLabels, boundDuration] = [PassPlayer.Idle, -1, 2, false, true, 500]
        const pass = make(bound)
        for (const item of [labelled("4×", pass), find("labels", pass), find("oneAtATime", pass), find("play", pass)])
            mouseClick(item)
        tryCompare(pass, "phase", PassPlayer.Done)
        compare([pass.labels, pass.stepDuration], [false, 105])
        mouseClick(labelled("Idle", pass))
        compare(pass.phase, PassPlayer.Idle)

        boundGpus = 4
        boundDuration = 600000
        boundPhase = PassPlayer.Compute
        boundGpu = 3
        boundPlaying = true
        boundLabels = false
        boundLabels = true
        compare([pass.gpus, pass.stepDuration, pass.phase, pass.activeGpu, pass.playing, pass.labels], [4, 600000, PassPlayer.Compute, 3, true, true])
    }

    function test_changesAreSignalled() {
        const pass = make(plain)
        for (const [name, value] of [["gpus", 4], ["rows", 9], ["columns", 9], ["split", TensorPass.Rows], ["labels", false],
                                     ["stepDuration", 9000], ["phase", PassPlayer.Compute], ["activeGpu", 1], ["playing", true]]) {
                                         const spy = createTemporaryObject(spyComponent, test, { target: pass, signalName: `${name}Changed` }) as SignalSpy
                                         pass[name] = value
                                         compare(spy.count, 1, name)
        }
    }

    function test_eachCellKnowsItsShard() {
        const cells = all("cell", find("w", make(plain, { gpus: 4, columns: 10 }))).slice(0, 10)
        compare(cells.map(cell => cell.shard), [0, 0, 1, 1, 2, 2, 3, 3, 3, 3])
        compare(cells.map(cell => cell.columnInShard), [0, 1, 0, 1, 0, 1, 0, 1, 2, 3])
    }

    function test_oneGpuHasNoSeamAndNoCollective() {
        const pass = make(plain, { gpus: 1, phase: PassPlayer.Done })
        compare(all("shardFrame", find("w", pass)).length, 1)
        compare(find("collective", pass), null)
    }

    function test_aLargeMatrixIsPaintedWithARovingCell() {
        const w = find("w", make(plain, { rows: 17 }))
        compare([all("cell", w).length, all("heatMap", w).length], [0, 1])
        w.forceActiveFocus()
        for (const key of [Qt.Key_End, Qt.Key_Up, Qt.Key_Down, Qt.Key_Left])
            keyClick(key)
        verify(test.Window.activeFocusItem.Accessible.name.startsWith("Row 16, column 6, on GPU 1"))
    }

    function test_ySlidesInUnlessMotionIsReduced() {
        const pass = make(plain)
        const figure = find("passFigure", pass)
        pass.phase = PassPlayer.Done
        verify(figure.arrival < 1)
        tryCompare(figure, "arrival", 1)
        compare(find("collective", pass).border.color, Theme.yes)

        Motion.reduced = true
        pass.phase = PassPlayer.AllReduce
        compare(find("collective", pass).border.color, Theme.tp)
        pass.playing = true
        verify(!pass.playing)
        mouseClick(find("play", pass))
        compare([pass.phase, pass.playing, figure.arrival], [PassPlayer.Done, false, 1])
    }

    function test_theTransitionCanBeTakenAway() {
        const pass = make(plain, { transition: null })
        pass.phase = PassPlayer.Done
        compare(find("passFigure", pass).arrival, 1)
    }

    height: 600
    name: "tensorView"
    width: 1280

    Component { id: plain; TensorView {} }
    Component { id: declared; TensorView { activeGpu: 11; phase: PassPlayer.Compute; gpus: 12; columns: 24 } }
    Component { id: spyComponent; SignalSpy {} }

    Component {
        id: bound

        TensorView {
            activeGpu: test.boundGpu
            gpus: test.boundGpus
            labels: test.boundLabels
            phase: test.boundPhase
            playing: test.boundPlaying
            stepDuration: test.boundDuration
        }
    }
}

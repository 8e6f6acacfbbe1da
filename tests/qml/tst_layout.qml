import QtQuick
import Shardwise.Testing
import Shardwise.ViewModels

// Each screen, in every outcome, size and theme.
LayoutTestCase {
    readonly property var scenarios: [
        ["1B", 1, "A100-80GB"], ["1B", 1048576, "A100-80GB"], ["13B", 8, "A100-80GB"], ["13B", 16384, "A100-80GB"],
        ["Llama 3 70B", 256, "H100-80GB"], ["80B", 24, "A100-80GB"], ["405B", 16384, "A100-40GB"],
        ["DeepSeek-V3", 4096, "L40S-48GB"], ["1T", 64, "GB200-186GB"], ["70B", 8, "A100-80GB"], ["70B", 83, "A100-80GB"],
        ["100T", 1, "RTX4090-24GB"]
    ]

    function test_nothingIsCutOrOverlaps_data() {
        const rows = []
        for (const [width, height] of [[1024, 640], [1280, 800], [1920, 1080]]) {
            for (const [scheme, scale] of [[Preferences.Light, 1], [Preferences.Light, 2], [Preferences.Projector, 1], [Preferences.Projector, 2]])
                rows.push({ tag: `${width}x${height}, theme ${scheme}, text ${scale}`, width, height, scheme, scale })
        }
        return rows
    }

    function test_nothingIsCutOrOverlaps(row) {
        openWindow(row.width, row.height)
        window.preferences.motion = Preferences.Reduced
        window.preferences.theme = row.scheme
        window.preferences.textScale = row.scale
        checkScreen("idle")
        for (const scenario of scenarios) {
            [choices.model, choices.gpuCount, choices.gpuType] = scenario
            finishWalk()
            checkScreen(scenario)
        }
    }

    function test_norOnCluster_data() {
        return [{ tag: "1024x640", width: 1024, height: 640, scale: 1 }, { tag: "1280x800", width: 1280, height: 800, scale: 1 },
                { tag: "1024x640, text 2", width: 1024, height: 640, scale: 2 }]
    }

    function test_norOnCluster(row) {
        openWindow(row.width, row.height)
        window.preferences.textScale = row.scale
        window.showScreen("cluster")
        const input = window.session.cluster.input
        for (const preset of Array.from(input.presets)) {
            input.choosePreset(preset.name)
            tryCompare(input, "busy", false)
            while (window.current.phase !== WalkStepper.Result)
                window.current.stepForward()
            for (let page = 0; page < 4; ++page) {
                window.session.cluster.page = page
                checkScreen(`${preset.name}, page ${page}`, ["topology", "findings", "figures", "sizing", "topBar"])
            }
        }
    }

    function test_norOnTensor_data() {
        return test_norOnCluster_data()
    }

    function test_norOnTensor(row) {
        openWindow(row.width, row.height)
        window.preferences.motion = Preferences.Reduced
        window.preferences.textScale = row.scale
        window.showScreen("tensor")
        const pass = window.session.tensor.pass
        const parts = ["toolbar", "footer", "transport", "topBar"]
        for (const shape of [[4, 8, 8], [1, 1, 1], [8, 8, 16], [16, 64, 64]]) {
            for (const split of [TensorPass.Columns, TensorPass.Rows, TensorPass.Mlp]) {
                [pass.gpus, pass.rows, pass.columns, pass.split] = [...shape, split]
                pass.phase = PassPlayer.Done
                const figure = find("passFigure")
                checkScreen(`${shape}, split ${split}`, figure.width > figure.availableWidth ? parts : [...parts, "passFigure", "timingCard"])
            }
        }
        const tensor = window.session.tensor
        tensor.mode = QuizViewModel.Challenge
        for (; tensor.quiz.score === ""; tensor.quiz.asker.showAnswer()) {
            tensor.quiz.next()
            checkScreen(tensor.heading, [...parts, "quiz"])
        }
    }

    function test_theFocusIsScrolledIntoView() {
        openWindow(1024, 640)
        window.preferences.textScale = 2
        finishWalk()
        waitForLayout()
        tryVerify(() => find("heading").mapToItem(view, 0, 0).y < view.height / 2)
        for (let stop = 0; stop < 11; ++stop) {
            keyClick(Qt.Key_Tab)
            const top = window.activeFocusItem.mapToItem(view, 0, 0).y
            verify(top >= 0 && top < view.height - 24, `${focusName()} is at ${top}`)
        }
    }

    name: "layout"
}

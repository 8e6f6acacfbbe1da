import QtQuick
import Shardwise.Controls
import Shardwise.Screens
import Shardwise.ViewModels

// Goes through every screen and every dialog, in any language.
LayoutTestCase {
    function settle() {
        waitForWork()
        waitForLayout()
    }

    // Calls `visit` with a name, and the object names of the parts that scroll apart.
    function tourScreens(visit) {
        const session = window.session
        const show = (screen, name, parts) => {
            window.showScreen(screen)
            settle()
            visit(name, [...parts, "topBar"])
        }
        const decide = ["choiceColumn", "actions", "stage"]
        show("decide", "Decide, idle", decide)
        choices.model = "Llama 3 70B"
        for (const gpus of [8, 256]) {
            choices.gpuCount = gpus
            finishWalk()
            show("decide", `Decide on ${gpus}`, decide)
        }

        const tensor = ["toolbar", "footer", "transport", "timingCard"]
        show("tensor", "Tensor", tensor)
        session.tensor.pass.openRing()
        show("tensor", "the ring", ["toolbar", "ringCard"])
        session.tensor.mode = QuizViewModel.Challenge
        show("tensor", "Challenge", ["toolbar", "quiz"])
        session.tensor.mode = QuizViewModel.Explore

        for (let topic = 0; topic < session.simulate.topics.length; ++topic) {
            session.simulate.topic = topic
            session.simulate.player.scrubTo(5)
            show("simulate", `Simulate, topic ${topic}`, ["topicBar", "runCard", "runTransport", "realSize"])
        }
        session.simulate.topic = 0
        session.simulate.form.choose("generate", 1)
        session.simulate.player.scrubTo(3)
        show("simulate", "Simulate, generating", ["topicBar", "runCard", "runTransport", "realSize"])
        session.simulate.form.choose("generate", 0)
        session.simulate.topic = 4
        session.simulate.mode = QuizViewModel.Challenge
        show("simulate", "Simulate's challenge", ["topicBar", "runCard", "quiz"])
        session.openPuzzle("hang")
        show("simulate", "Build", ["topicBar", "buildPanel", "runCard"])
        session.simulate.mode = QuizViewModel.Explore
        session.simulate.code.open = true
        show("simulate", "Simulate's code", ["runCard", "codePanel"])
        session.simulate.code.open = false

        const cluster = ["topology", "findings", "figures", "sizing"]
        show("cluster", "Cluster, empty", cluster)
        session.cluster.input.choosePreset(session.cluster.input.presets[0].name)
        settle()
        while (session.cluster.sizing.stepper.phase !== WalkStepper.Result)
            window.current.stepForward()
        for (let page = 3; page >= 0; --page) {
            session.cluster.page = page
            show("cluster", `Cluster, page ${page}`, cluster)
        }

        for (let tab = TrainingPage.ScalingTab; tab >= 0; --tab) {
            session.plan.training.tab = tab
            show("plan", `Plan, tab ${tab}`, ["job", "jobActions", "answer", "ranking", "detail"])
        }

        const searched = ["job", "jobActions"]
        session.plan.run.opener.pickFiles()
        show("plan", "a run with something missing", [...searched, "runAnswer", "fixes", "read"])
        session.plan.run.scenario.chooseGpu("H100-80GB")
        session.plan.run.scenario.chooseGpuCount("1")
        show("plan", "a failed run", [...searched, "runAnswer", "fixes", "read"])
        session.plan.comparison.toggle()
        session.plan.comparison.form.type("most_gpus", "512")
        session.plan.comparison.form.type("deadline_hours", "30d")
        show("plan", "a comparison", [...searched, "cheapest", "costs", "offers"])
        session.plan.training.job.choose("job", 2)
        show("plan", "a comparison of servers", [...searched, "cheapest", "costs", "offers"])
        session.plan.comparison.toggle()
        show("plan", "a server", [...searched, "answer", "ranking", "detail"])
        session.plan.training.job.choose("job", 0)

        show("learn", "Learn", ["learn"])
        const homework = session.learn.homework
        const open = name => session.learn.openUrls([`file://${holder.fixture(name)}`])
        open("assignment-1-teacher.json")
        show("learn", "Homework, nothing to mark", ["marking"])
        open("hand-in-1.html")
        open("lesson-1.json")
        tryVerify(() => !homework.marker.busy)
        show("learn", "Homework, marks", ["marking"])
        homework.edit()
        for (const question of [0, 4, 5, 7]) {
            homework.editor.current = question
            show("learn", `Homework, setting ${question}`, ["setting"])
        }
        open("assignment-1-student.json")
        show("learn", "Homework, the name", ["doing"])
        homework.desk.begin("17")
        for (const question of [0, 6, 7]) {
            homework.desk.current = question
            show("learn", `Homework, doing ${question}`, ["doing"])
        }
        homework.close()
        session.learn.startLesson(0)
        session.lesson.goTo(1)
        show("decide", "a lesson", [...decide, "lessonPanel"])
        session.lesson.leave()

        for (const kind of [DeckEditor.Text, DeckEditor.Figure, DeckEditor.Question]) {
            session.editor.add(kind)
            session.editor.type("title", "ZeRO")
            session.editor.open = true
            settle()
            tryVerify(() => !find("deck").printer.isPreviewPending())
            visit(`the editor, kind ${kind}`, ["deck", "topBar"])
        }
        session.editor.open = false
    }

    // Calls `visit` with each sheet's name, once it is open. `tourScreens` has to come first.
    function tourSheets(visit) {
        const session = window.session
        const [scenario, plan, pass] = [session.scenario, session.plan.training, session.tensor.pass]
        const { editor, marker } = session.learn.homework
        const dialogs = find("dialogs") as Dialogs
        const sheets = {
            About: { qtVersion: session.qtVersion }, Answers: { marker, student: "Schüler 学生 7" },
            Bookmark: { session }, Calibration: { form: plan.calibration }, Cards: { cards: session.simulate.builder.cards }, ClearProgress: { learn: session.learn },
            ClusterPreset: { input: session.cluster.input }, Edit: { plan }, Exchange: { sizing: session.cluster.sizing }, Exercises: { editor }, Export: { plan },
            Figure: { root: window.current, exporter: session.figureExport, texts: find("textHost") }, Formula: { plan }, Framework: { job: plan.job },
            Glossary: { learn: session.learn }, GoTo: { presenter: session.presenter }, GpuCount: { scenario }, GpuDescription: { scenario }, GpuType: { scenario, sheets: null },
            HandIn: { desk: session.learn.homework.desk }, Handout: { session, printer: dialogs.printer(), ofLesson: true }, Help: { dialogs }, Hint: { builder: session.simulate.builder },
            HomeworkPage: { editor }, HomeworkPuzzle: { editor }, Homework: { homework: session.learn.homework }, Job: { job: plan.job }, Kept: { kept: session.setAside, title: "Kept", purpose: "All of it.", openText: "Open" },
            Menu: { bar: find("topBar") }, Model: { scenario, filePicker: session.filePicker }, Offers: { form: session.plan.comparison.form }, Order: { pass },
            Overwrite: { session }, OwnRunSettings: { form: session.plan.run.form }, OwnRun: { opener: session.plan.run.opener },
            Picture: { session }, Pins: { job: plan.job }, Preferences: { preferences: session.preferences },
            Puzzles: { builder: session.simulate.builder }, Records: { learn: session.learn }, Rows: { title: "Rows", rows: session.learn.skills }, Runs: { plan }, Scores: { learn: session.learn },
            SelfCheck: { check: session.learn.selfCheck }, ServerCommand: { serving: session.plan.serving }, SetAside: { session, dialogs },
            Text: { reader: session.reader }, Topic: { simulate: session.simulate }, Transcript: { announcer: session.announcer }, Twins: { plan }, Unsaved: { session, proceed: () => {} },
            Workload: { form: session.plan.serving.form }, Workspace: { session, dialogs, figures: window.contentItem }
        }
        compare(Object.keys(sheets), Array.from(holder.sheetNames()))

        window.showScreen("learn")
        for (const name of ["assignment-1-teacher.json", "hand-in-1.html"])
            session.learn.openUrls([`file://${holder.fixture(name)}`])
        tryCompare(marker, "counted", 1)
        window.showScreen("plan")
        settle()
        sheets.Figure.root = window.current
        plan.exportTo(0)
        plan.startCalibration()
        session.workspace.add("A bookmark")
        keyClick(Qt.Key_F7)
        tryVerify(() => find("lines", rootItem())?.activeFocus)
        keyClick(Qt.Key_Escape)
        tryVerify(() => find("textHost").current === null)
        for (const name of Object.keys(sheets)) {
            const before = window.activeFocusItem
            dialogs.showFile(name, sheets[name])
            const sheet = dialogs.current as Sheet
            tryCompare(sheet, "opened", true)
            settle()
            visit(name, sheet)
            keyClick(Qt.Key_Escape)
            tryVerify(() => dialogs.current === null && window.activeFocusItem === before, 5000, `Esc leaves ${name}`)
        }
    }
}

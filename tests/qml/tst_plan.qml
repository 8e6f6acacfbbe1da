import QtQuick
import Shardwise.Testing
import Shardwise.ViewModels

LayoutTestCase {
    id: test

    property TrainingPage plan: null

    function open(model = "Llama 3 70B", gpus = 256, width = 1280, height = 800) {
        openWindow(width, height)
        plan = holder.session.plan.training
        choices.model = model
        choices.gpuCount = gpus
        choices.gpuType = "H100-80GB"
        keyClick(Qt.Key_5, Qt.ControlModifier)
        settle()
    }

    function settle() {
        tryVerify(() => !plan.search.busy && !plan.search.scalingOut, 60000)
        waitForLayout()
    }

    function press(text) {
        labelled(text, rootItem()).forceActiveFocus()
        keyClick(Qt.Key_Return)
    }

    function test_fromAConfigToTheClipboardByKeyboard() {
        open("7B", 8)
        keyClick(Qt.Key_O, Qt.ControlModifier)
        settle()
        compare(focusName(), "Model: toy-llama")
        keyClick(Qt.Key_F6)
        verify(focusName().startsWith("Recommended for this job, in Megatron-LM. "))
        keyClick(Qt.Key_F6)
        verify(focusName().startsWith("1 of "))
        keyClick(Qt.Key_Down)
        verify(focusName().startsWith("2 of "))
        compare(plan.whyTitle, "Compared with the recommended one")
        keyClick(Qt.Key_Home)
        compare(plan.whyTitle, "Why it is recommended")
        press("Get launch files…")
        tryVerify(() => focusName() === "Megatron-LM")
        press("Copy the text")
        verify(holder.clipboardText().includes("--num-layers 3\n"))
        tryVerify(() => focusName() === "Get launch files…")
    }

    function test_aFineTuneGetsItsFolderAndReplacesNothingUnasked() {
        open("Llama 3 8B", 2)
        press("QLoRA")
        settle()
        for (const again of [false, true]) {
            press("Get launch files…")
            tryVerify(() => focusName() === "Transformers")
            press("Save the launch files…")
            if (again) {
                verify(find("question", rootItem()).text.includes("Nothing has been written."))
                press("Replace those files")
            }
            compare(window.announcer.caption, "The launch files are in launch. README.txt says how to start.")
            tryVerify(() => focusName() === "Get launch files…")
        }
    }

    function test_aRemedyIsOnePress() {
        open("Llama 3 70B", 4)
        press("16 GPUs")
        settle()
        compare(plan.standing, "Recommended for this job, in Megatron-LM")
        verify(focusName().startsWith("Model: "))
    }

    function test_aRefusedExportOffersTheNearest() {
        open()
        press("Get launch files…")
        tryVerify(() => focusName() === "Megatron-LM")
        keyClick(Qt.Key_Right)
        verify(plan.exporter.refusal.includes("does not work together with PP."))
        tryVerify(() => window.announcer.caption.includes("together with PP. The nearest layout"))
        press("Use the nearest layout")
        compare(focusName(), "Save the launch files…")
        press("Save the text…")
        verify(holder.saved().endsWith("ds_config.json"))
        compare(window.announcer.caption, "Saved ds_config.json.")
    }

    function test_aClickOnExportTakesTheBatchThatWasBeingTyped() {
        open()
        find("global_batch").focusInput()
        type("512")
        mouseClick(labelled("Get launch files…", rootItem()))
        tryVerify(() => focusName() === "Megatron-LM", 60000)
        verify(find("preview", rootItem()).text.includes("--global-batch-size 512\n"))
    }

    function test_aSaveTakesTheBatchThatWasBeingTyped() {
        open()
        find("global_batch").focusInput()
        type("512")
        keyClick(Qt.Key_S, Qt.ControlModifier)
        compare(Array.from(plan.job.fields).find(field => field.key === "global_batch").text, "512")
        verify(holder.saved().endsWith(".shardwise"))
    }

    function test_aPinNarrowsTheList() {
        open()
        press("Pin settings…")
        tryVerify(() => focusName() === "TP")
        type("16")
        keyClick(Qt.Key_Return)
        settle()
        verify(plan.detail.name.startsWith("TP 16"))
        press("Unpin all")
        settle()
        verify(!plan.detail.name.startsWith("TP 16"))
    }

    function test_refusedTextStaysToBeCorrected() {
        open()
        find("global_batch").focusInput()
        type("many")
        keyClick(Qt.Key_Return)
        compare((window.activeFocusItem as TextInput).text, "many")
        verify(find("jobProblem").text.includes("not \"many\""))
        type("512")
        keyClick(Qt.Key_Return)
        compare(find("jobProblem"), null)
    }

    function test_aFigureOpensToItsFormula() {
        open()
        plan.tab = TrainingPage.TimeTab
        find("stepParts").forceActiveFocus()
        keyClick(Qt.Key_Down)
        keyClick(Qt.Key_Down)
        verify(focusName().startsWith("TP traffic: "))
        keyClick(Qt.Key_Return)
        tryVerify(() => focusName().includes("all-reduces"))
    }

    function test_theRankingIsReadByColumn() {
        open()
        find("ranked").forceActiveFocus()
        keyClick(Qt.Key_Right)
        compare(focusName(), "Layout: TP 4 by PP 4 by DP 16 with ZeRO-1.")
        for (let column = 0; column < 2; ++column)
            keyClick(Qt.Key_Right)
        keyClick(Qt.Key_Down)
        verify(/^6 of \d+\. Days: 39\.$/.test(focusName()), focusName())
        compare(plan.place, 5)
        for (let column = 0; column < 3; ++column)
            keyClick(Qt.Key_Left)
        verify(/^6 of \d+\. TP /.test(focusName()), focusName())
    }

    function test_theTimelineIsReadPassByPass() {
        open()
        plan.tab = TrainingPage.TimelineTab
        find("timeline").forceActiveFocus()
        for (const key of [Qt.Key_Down, Qt.Key_Down, Qt.Key_Right])
            keyClick(key)
        verify(focusName().startsWith("Stage 2, forward 1, chunk 1. It follows a bubble of "), focusName())
    }

    function test_aTwinCanBeOpened() {
        open()
        find("ranked").forceActiveFocus()
        keyClick(Qt.Key_Return)
        tryVerify(() => focusName().includes("micro-batch"))
        keyClick(Qt.Key_Down)
        keyClick(Qt.Key_Return)
        compare(plan.place, 0)
        compare(plan.whyTitle, "Compared with the recommended one")
    }

    function test_decideOpensItsPickInPlan() {
        openWindow()
        plan = holder.session.plan.training
        finishWalk()
        press("Open in Plan")
        settle()
        verify(find("why").speech.includes("Decide's pick, DP 8 with ZeRO-1, is a variation of row"))
        compare(plan.detail.name, "DP 8 with ZeRO-1")
    }

    function test_tabReachesEverythingWithAName() {
        open()
        let stops = 0
        do {
            keyClick(Qt.Key_Tab)
            verify(focusName() !== "" && window.activeFocusItem.Accessible.role !== Accessible.NoRole, `stop ${stops}`)
        } while (!focusName().startsWith("Model: ") && ++stops < 60)
        verify(stops > 30 && stops < 60)
    }

    function test_nothingIsCutOff_data() {
        return [{ tag: "desk", width: 1280, height: 800, scale: 1 }, { tag: "laptop", width: 1024, height: 700, scale: 1 },
                { tag: "large text", width: 1280, height: 800, scale: 2 }, { tag: "narrow", width: 400, height: 700, scale: 1 }]
    }

    function test_nothingIsCutOff(row) {
        open("Llama 3 70B", 256, row.width, row.height)
        window.preferences.textScale = row.scale
        for (const [model, gpus] of [["Llama 3 70B", 256], ["Mixtral 8x7B", 1024], ["405B", 16], ["GPT-2", 1]]) {
            choices.model = model
            choices.gpuCount = gpus
            for (let tab = 0; tab <= (gpus < 256 ? TrainingPage.ScalingTab : TrainingPage.TradeOffTab); ++tab) {
                plan.tab = tab
                settle()
                checkScreen(`${model} on ${gpus}, tab ${tab}`, ["job", "jobActions", "answer", "ranking", "detail", "topBar"])
            }
        }
    }

    function test_everySlideFits() {
        open("Mixtral 8x7B", 64, 1024, 768)
        keyClick(Qt.Key_F5)
        for (const slide of ["Ranking", "TradeOff", "Costs", "Pipeline", "Ranks", "Scaling"]) {
            compare(window.presenter.stage.frameName, slide)
            settle()
            checkScreen(`slide ${slide}`, ["slide"])
            keyClick(Qt.Key_Space)
        }
        compare(window.announcer.caption, "That was the last slide. Esc leaves.")
    }

    name: "plan"
}

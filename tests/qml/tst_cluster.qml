import QtQuick
import Shardwise.Screens
import Shardwise.Testing
import Shardwise.ViewModels

StrictTestCase {
    id: test

    property ClusterScreen screen: null
    property ClusterViewModel cluster: null

    function open(preset) {
        openWindow()
        keyClick(Qt.Key_4, Qt.ControlModifier)
        screen = find("cluster") as ClusterScreen
        cluster = screen.viewModel
        if (preset)
            cluster.input.choosePreset(preset)
        settle()
    }

    function settle() {
        tryCompare(cluster.input, "busy", false)
        waitForRendering(screen)
    }

    function test_opensEmptyWithTheFocusInThePasteBox() {
        open()
        compare(focusName(), "Command output")
        compare(find("largestTp").text, "No cluster yet")
        type("r ")
        compare(screen.phase, WalkStepper.Idle)
        keyClick(Qt.Key_Tab)
        compare(focusName(), "Add a file…")
    }

    function test_theMatrixIsOneClickFromTheEmptyScreen() {
        open()
        mouseClick(find("presetList").itemAtIndex(1))
        settle()
        verify(find("matrix").visible)
        compare(Array.from(cluster.keyFacts, fact => fact.amount.replace(/\s/g, " ")), ["8", "Groups of 4", "100 GB/s"])
        compare(cluster.troubles.length, 1)
        tryVerify(() => focusName() !== "")
        find("allFindings").triggered()
        tryCompare(find("rows", rootItem()), "count", cluster.findings.length)
    }

    function test_theSizingIsSteppedAndResetAsOnDecide() {
        open("DGX A100")
        choices.model = "70B"
        waitForLayout()
        mouseClick(find("stepForward"))
        compare(screen.phase, WalkStepper.Deciding)
        mouseClick(labelled("Reset", window.current))
        compare(screen.phase, WalkStepper.Idle)
    }

    function test_eachPresetHasItsLargestTp_data() {
        return [{ tag: "32 DGX H100", tp: 8, gpus: 256 }, { tag: "Two A100 islands", tp: 4, gpus: 8 }, { tag: "DGX A100", tp: 8, gpus: 8 },
                { tag: "DGX-1", tp: 4, gpus: 8 }, { tag: "Bridged pairs", tp: 2, gpus: 8 }, { tag: "PCIe workstation", tp: 1, gpus: 4 },
                { tag: "GB200 NVL72", tp: 64, gpus: 72 }, { tag: "MI300X", tp: 8, gpus: 8 }]
    }

    function test_eachPresetHasItsLargestTp(row) {
        open(row.tag)
        compare(find("largestTp").text, `Largest TP: ${row.tp}`)
        compare(choices.gpuCount, row.gpus)
    }

    function test_aBadPasteStaysAndSoDoesTheLastGoodCluster() {
        open("Two A100 islands")
        const damaged = cluster.input.text.replace("GPU1\tNV12", "GPU1\t<b>")
        find("pasteBox").text = damaged
        settle()
        verify(find("problem").text.startsWith("The paste, line 4: row GPU1 has the cell \"<b>\""))
        compare(find("pasteBox").text, damaged)
        compare(find("largestTp").text, "Largest TP: 4")
    }

    function test_aDroppedFileThatIsRefusedChangesNothing() {
        open("DGX-1")
        holder.drop(window, "toy-llama.json")
        settle()
        verify(find("problem").text.includes("toy-llama.json, line 1: this is not output"))
        compare(find("largestTp").text, "Largest TP: 4")
    }

    function test_theMatrixLightsItsPathInTheGraph() {
        open("Two A100 islands")
        find("matrix").forceActiveFocus()
        for (let step = 0; step < 5; ++step)
            keyClick(Qt.Key_Right)
        compare(focusName(), "GPU 0 to GPU 4: SYS. It crosses the link between CPUs, at about 19.5 gigabytes per second. Keep it out of a TP group.")
        const graph = find("graph")
        compare(graph.route.map(box => graph.boxes[box].label), ["GPU 0", "PCIe", "CPU 0", "CPU 1", "PCIe", "GPU 4"])
        keyClick(Qt.Key_Left)
        compare(graph.route.map(box => graph.boxes[box].label), ["GPU 0", "NVSwitch", "GPU 3"])
    }

    function test_twoIslandsOfferBothLayouts() {
        open("Two A100 islands")
        mouseClick(labelled("70B", screen))
        for (let step = 0; step < 5; ++step)
            keyClick(Qt.Key_PageDown)
        compare(Array.from({ length: 4 }, (_, index) => find("pill", find(`step${index + 1}`)).text), ["NO", "YES", "SKIPPED", "NO"])
        compare(Array.from(cluster.sizing.layouts), ["TP 4 × DP 2", "TP 4 × PP 2"])
        verify(window.announcer.caption.includes("Training would put"))
        verify(Array.from(cluster.findings).some(sentence => sentence.includes("a whole step would take")))
    }

    function test_aTypedValueWinsAndCanBeTakenBack() {
        open("DGX A100")
        mouseClick(labelled("Checklist", screen))
        find("fact1").forceActiveFocus()
        type("x")
        keyClick(Qt.Key_Return)
        verify(window.announcer.caption.includes("not \"x\""))
        keyClick(Qt.Key_Backspace)
        type("2")
        keyClick(Qt.Key_Return)
        compare(window.announcer.caption, "NVLink connectivity: Groups of 2, typed.")
        compare(find("largestTp").text, "Largest TP: 2")
        compare(screen.phase, WalkStepper.Idle)
        keyClick(Qt.Key_Backspace)
        keyClick(Qt.Key_Tab)
        compare(window.announcer.caption, "NVLink connectivity: Groups of 8, read.")
    }

    function test_decideUsesTheClusterAndSaysSo() {
        open("Two A100 islands")
        keyClick(Qt.Key_1, Qt.ControlModifier)
        choices.model = "70B"
        choices.gpuCount = 256
        finishWalk()
        verify(find("clusterNote").text.includes("4 in a fast group"))
        verify(window.announcer.caption.startsWith("Result: TP 4 by DP 64"))
    }

    function test_tabReachesEverythingWithAName() {
        open("32 DGX H100")
        for (const page of ["Node", "Network", "Groups", "Checklist"]) {
            mouseClick(labelled(page, screen))
            let stops = 0
            do {
                keyClick(Qt.Key_Tab)
                verify(focusName() !== "" && window.activeFocusItem.Accessible.role !== Accessible.NoRole, `${page}, stop ${stops}`)
            } while (focusName() !== page && ++stops < 50)
            verify(stops > 15 && stops < 50)
        }
    }

    function test_aTypedBackwardTimeComesBackWithItsBookmark() {
        open("Two A100 islands")
        while (screen.phase !== WalkStepper.Result)
            screen.stepForward()
        waitForRendering(screen)
        find("exchange").forceActiveFocus()
        keyClick(Qt.Key_Space)
        tryVerify(() => focusName().includes("The backward pass is estimated"))
        keyClick(Qt.Key_Tab)
        type("2.5")
        keyClick(Qt.Key_Return)
        verify(cluster.sizing.exchange.includes("The backward pass takes 2.5"))
        keyClick(Qt.Key_Escape)
        tryVerify(() => focusName() === "Step 4 in full…")
        keyClick(Qt.Key_D, Qt.ControlModifier)
        tryVerify(() => focusName().startsWith("Title"))
        keyClick(Qt.Key_Return)
        cluster.sizing.typeBackwardSeconds("")
        compare(cluster.sizing.backward, "")
        window.session.workspace.go(0)
        compare(cluster.sizing.backward, "2.5")
    }

    name: "cluster"
}

import QtQuick
import Shardwise.Screens
import Shardwise.Testing

StrictTestCase {
    property int seed: 1

    function random(count) {
        seed = seed * 48271 % 2147483647
        return seed % count
    }

    function rage(events) {
        const keys = Array.of(Qt.Key_Tab, Qt.Key_Tab, Qt.Key_Left, Qt.Key_Right, Qt.Key_Down, Qt.Key_Space, Qt.Key_Return,
                              Qt.Key_PageDown, Qt.Key_PageDown, Qt.Key_PageUp, Qt.Key_R, Qt.Key_2, Qt.Key_End, Qt.Key_F3,
                              Qt.Key_F5, Qt.Key_I, Qt.Key_F6, Qt.Key_Escape, Qt.Key_Escape, Qt.Key_Escape)
        for (let event = 0; event < events; ++event) {
            const kind = random(24)
            if (kind === 0) {
                window.width = 600 + random(900)
                window.height = 400 + random(600)
            } else if (kind < 3) {
                keyClick(Qt.Key_1 + random(6), Qt.ControlModifier)
            } else if (kind === 3) {
                keyClick(Qt.Key_Z, Qt.ControlModifier)
            } else if (kind < 10) {
                mouseClick(window.contentItem, random(kind < 6 ? 260 : window.width), random(window.height))
            } else {
                keyClick(keys[random(keys.length)])
            }
            // Lets searches finish and deleted items go, as a person's pauses would.
            if (event % 10 === 0)
                wait(1)
        }
    }

    // In one state, so that two readings can be compared.
    function restingMemory() {
        (find("dialogs") as Dialogs).current?.close()
        window.presenter.stop()
        window.session.lesson.leave()
        window.width = 1280
        window.height = 800
        // A presentation drops the hidden screens, so all are built again.
        for (const key of Array.from(window.session.director.keys).reverse())
            window.showScreen(key)
        waitForWork()
        wait(100)
        gc()
        wait(100)
        return holder.allocatedMebibytes()
    }

    function test_fiveThousandEventsLeaveItWorking() {
        openWindow()
        window.session.learn.selfCheck.chooseSeed("7")
        window.session.cluster.input.choosePreset("DGX-1")
        const visited = new Set()
        window.session.director.screenChanged.connect(() => visited.add(window.session.director.screen))
        rage(2500)
        const halfWay = restingMemory()
        rage(2500)
        const atEnd = restingMemory()
        console.info(`Allocated after 2,500 events: ${halfWay} MiB, after 5,000: ${atEnd} MiB`)
        compare(visited.size, 6)
        verify(atEnd <= 1.25 * halfWay, `${halfWay} MiB grew to ${atEnd}`)

        window.session.cluster.input.clear()
        tryCompare(window.session.cluster.input, "busy", false)
        choices.model = "70B"
        choices.gpuCount = 256
        choices.gpuType = "H100-80GB"
        finishWalk()
        compare(find("headline").text, "TP + DP")
    }

    name: "storm"
}

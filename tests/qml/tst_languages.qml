import QtQuick
import Shardwise.Testing
import Shardwise.ViewModels

TourTestCase {
    function test_nothingIsCutOff_data() {
        return [{ tag: "de", width: 1280, height: 800 }, { tag: "zh_CN", width: 1366, height: 700 }]
    }

    function test_nothingIsCutOff(row) {
        openWindow(row.width, row.height, row.tag)
        window.preferences.motion = Preferences.Reduced
        const faults = []
        const note = (name, found) => found === "" || faults.push(`${name}: ${found}`)
        tourScreens((name, parts) => note(name, settledFaultsIn(parts.map(part => find(part)))))
        tourSheets((name, sheet) => note(name, settledFaultsIn([sheet.contentItem, sheet.footer])))
        compare(faults.join("\n"), "")
    }

    function test_theLectureFitsItsSlides_data() {
        return [{ tag: "de" }, { tag: "zh_CN" }]
    }

    function test_theLectureFitsItsSlides(row) {
        openWindow(1024, 768, row.tag)
        window.fullScreenAllowed = false
        window.preferences.motion = Preferences.Reduced
        window.session.giveLecture()
        const faults = []
        do {
            settle()
            faults.push(settledFaultsIn([find("slide"), find("slideBar")]))
            const words = find("words") ?? find("beside")
            faults.push(words && words.fittedSize < 20 ? `${find("slideTitle").text} is too full` : "")
        } while (window.presenter.skip(1))
        compare(faults.filter(fault => fault !== "").join("\n"), "")
    }

    function test_everyLessonFitsItsSlides_data() {
        return [{ tag: "de" }, { tag: "zh_CN" }]
    }

    function test_everyLessonFitsItsSlides(row) {
        openWindow(1280, 720, row.tag)
        window.fullScreenAllowed = false
        window.preferences.motion = Preferences.Reduced
        const session = window.session
        const faults = []
        for (let lesson = 0; lesson < session.learn.lessons.length; ++lesson) {
            session.learn.startLesson(lesson)
            session.presenter.start(false)
            for (let step = 0; step < session.lesson.stepCount; ++step) {
                for (let frame = 0; frame < 2; ++frame) {
                    settle()
                    faults.push(settledFaultsIn([find("slide")]))
                    session.presenter.next()
                }
                while (session.presenter.stage.section === "" && session.presenter.skip(1)) {}
            }
            session.presenter.stop()
            session.lesson.leave()
        }
        compare(faults.filter(fault => fault !== "").join("\n"), "")
    }

    // What is written and what is spoken, but for the caption, which tells of the past.
    function words() {
        settle()
        return Array.from(Items.wordsIn(window.contentItem, find("caption")))
    }

    function test_aChangeOfLanguageLeavesNoWordBehind() {
        const [english, german] = [1, 2]
        const tour = language => {
            const stops = []
            openWindow()
            window.preferences.language = language
            window.preferences.motion = Preferences.Reduced
            window.session.learn.selfCheck.chooseSeed("7")
            tourScreens(name => {
                window.preferences.language = german
                stops.push(...words().map(text => `${name}: ${text}`))
                window.preferences.language = language
            })
            cleanup()
            return stops
        }
        const alwaysGerman = new Set(tour(german))
        verify(alwaysGerman.has("Learn: Kopfleiste"), "What is only spoken is gathered too")
        compare(tour(english).filter(text => !alwaysGerman.has(text)).join("\n"), "")
    }

    name: "languages"
}

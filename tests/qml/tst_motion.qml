import QtQuick
import Shardwise.Testing
import Shardwise.ViewModels

StrictTestCase {
    function test_theActiveCardPulsesUntilPaused() {
        openWindow()
        compare(view.stepDuration, 600)
        view.stepDuration = 600000
        view.evaluate()
        verify(find("pulse", find("question1")))
        compare(find("pulse", find("question2")), null)
        view.evaluate()
        compare(find("pulse"), null)
    }

    function test_theVerdictFadesIn() {
        openWindow()
        finishWalk()
        verify(find("verdictBody").opacity < 1)
        tryCompare(find("verdictBody"), "opacity", 1)
    }

    function test_reducedMotionIsFollowedLive() {
        openWindow()
        view.evaluate()
        window.preferences.motion = Preferences.Reduced
        compare(view.stepDuration, 100)
        compare(find("pulse"), null)
    }

    function test_withReducedMotionTheVerdictIsThereAtOnce() {
        openWindow()
        window.preferences.motion = Preferences.Reduced
        finishWalk()
        compare(find("verdictBody").y, 0)
        verify(descendants(view).every(item => item.opacity === 1))
    }

    name: "motion"
}

import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// What Simulate's figures share. One is built for each view, and then only its step changes.
Item {
    id: figure

    required property RunView run
    property int step: 0
    property int stepDuration: 1000
    // While a question is open, what is to come is hidden.
    property bool veiled: false
    // On a slide it has to fit, and leaves out what is secondary.
    property bool slide: false
    // The working of the part that is picked, or nothing.
    property string picked
    // How far the step's data has come, from 0 to 1.
    property real travel: 1
    readonly property bool arrived: travel >= 0.9
    property int stepBefore: 0
    readonly property bool exportable: true
    readonly property string name: run.title
    readonly property string hiddenWords: qsTr("This is hidden until you have answered.")

    function describe(): string {
        return `${run.stepTitle(step)}. ${veiled ? hiddenWords : run.sentence(step)}`
    }

    // The place that lies this share of the way along a list of [x, y].
    function along(route: var, share: real): point {
        const legs = route.slice(1).map((end, index) => Math.hypot(end[0] - route[index][0], end[1] - route[index][1]))
        let left = share * legs.reduce((sum, leg) => sum + leg, 0)
        let index = 0
        while (index + 1 < legs.length && left > legs[index])
            left -= legs[index++]
        const part = legs[index] > 0 ? left / legs[index] : 1
        return Qt.point(route[index][0] + part * (route[index + 1][0] - route[index][0]), route[index][1] + part * (route[index + 1][1] - route[index][1]))
    }

    objectName: "runFigure"

    onStepChanged: {
        if (step > stepBefore && !Motion.reduced)
            trip.restart()
        else
            trip.complete()
        stepBefore = step
    }

    NumberAnimation {
        id: trip

        duration: Math.min(0.7 * figure.stepDuration, 2 * Motion.figure)
        easing.type: Easing.InOutCubic
        from: 0
        property: "travel"
        target: figure
        to: 1
    }
}

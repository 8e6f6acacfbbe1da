import QtQuick
import Shardwise.ViewModels

// The figure of whichever run the screen has. A new run gets a new figure, so that none has to follow a change of shape.
Loader {
    required property SimulateViewModel simulate
    property bool slide: false
    readonly property RunView run: simulate.view
    readonly property RunFigure figure: item as RunFigure

    function rebuild() {
        setSource(Qt.resolvedUrl(run.figure), {
            run: run,
            slide: slide,
            step: Qt.binding(() => simulate.player.step),
            stepBefore: simulate.player.step,
            stepDuration: Qt.binding(() => simulate.player.stepDuration),
            veiled: Qt.binding(() => simulate.veiled)
        })
    }

    Component.onCompleted: {
        rebuild()
        runChanged.connect(rebuild)
    }
}

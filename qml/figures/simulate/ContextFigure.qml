import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// Ring attention: the scores, the ring that the keys and values travel, and how the work adds up.
RunFigure {
    id: figure

    readonly property ContextView view: run as ContextView
    readonly property bool abreast: !slide && width >= Theme.px(820)
    readonly property real sideWidth: abreast ? Math.min(Theme.px(300), 0.28 * width) : 0
    readonly property real half: (width - sideWidth - (abreast ? 2 : 1) * spacing) / 2
    readonly property real spacing: abreast ? Theme.padding : Theme.gap
    readonly property real upper: abreast || slide ? height : height - Theme.px(170) - Theme.gap
    // After the ring's last round, a slide shows the work bars instead of the ring.
    readonly property bool ringShown: !slide || step <= view.gpus

    implicitHeight: Theme.px(view.gpus > 4 ? 340 : 300) + (abreast ? 0 : Theme.px(170) + Theme.gap)
    picked: scores.picked || ring.picked

    ScoreGrid {
        id: scores

        owner: figure
        height: figure.upper
        width: figure.half
    }

    KeyRing {
        id: ring

        owner: figure
        height: figure.upper
        visible: figure.ringShown
        width: figure.half
        x: figure.half + figure.spacing
    }

    WorkBars {
        id: work

        owner: figure
        height: figure.slide ? figure.height : figure.abreast ? figure.height - sums.height - Theme.gap : Theme.px(170)
        visible: !figure.slide || !figure.ringShown
        width: figure.abreast ? figure.sideWidth : figure.half
        x: figure.abreast || figure.slide ? figure.width - width : 0
        y: figure.abreast || figure.slide ? 0 : figure.height - height
    }

    RunningSums {
        id: sums

        owner: figure
        token: scores.token
        visible: !figure.slide
        width: work.width
        x: figure.width - width
        y: figure.abreast ? figure.height - height : work.y
    }
}

import QtQuick
import QtQuick.Shapes
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A mixture-of-experts layer: the tokens' scores, their routes to the experts, and a lane for each GPU.
RunFigure {
    id: figure

    readonly property ExpertsView view: run as ExpertsView
    readonly property list<trip> trips: view.trips
    readonly property bool sending: step === view.sendStep || step === view.returnStep
    readonly property bool abreast: !slide && width >= Theme.px(860)
    // While the experts compute, a slide has the lanes in place of the tokens.
    readonly property bool tokensShown: !slide || step <= view.sendStep || step >= view.returnStep
    readonly property real lowLanes: Theme.px(44) + view.gpus * Theme.px(22)
    readonly property real upper: abreast || slide ? height : height - lowLanes - Theme.gap
    readonly property real span: abreast ? 0.66 * width : width

    // An S-shaped curve from the token's row to its expert.
    function wayOf(each: trip): var {
        const [from, to] = [tokens.portOf(each.token), queues.portOf(each.expert, each.slot)]
        return Array.from({ length: 17 }, (unused, index) => {
            const share = index / 16
            return [from.x + share * (queues.x - from.x), from.y + share * share * (3 - 2 * share) * (to - from.y)]
        })
    }

    function pathOf(travelling: bool): string {
        return Array.from(trips).filter(each => each.travels === travelling).map(each => `M ${wayOf(each).map(([x, y]) => [x - tokens.width, y]).join(" L ")}`).join(" ")
    }

    implicitHeight: Theme.px(36) + Math.max(view.letters.length * Theme.px(18) + view.gpus * Theme.px(14), view.hosts.length * Theme.px(30))
                    + (abreast ? 0 : lowLanes + Theme.gap)
    picked: tokens.picked || queues.picked || timeline.picked

    RouterTable {
        id: tokens

        owner: figure
        height: figure.upper
        visible: figure.tokensShown
        width: Math.round(0.52 * figure.span)
    }

    Drawing {
        height: figure.upper
        opacity: figure.sending ? 1 : 0.35
        visible: figure.tokensShown && figure.step >= figure.view.sendStep
        width: queues.x - x
        x: tokens.width

        ShapePath {
            fillColor: "transparent"
            strokeColor: Theme.edge
            strokeWidth: Theme.line

            PathSvg { path: figure.pathOf(false) }
        }

        ShapePath {
            fillColor: "transparent"
            strokeColor: Theme.ep
            strokeWidth: Theme.line + 1

            PathSvg { path: figure.pathOf(true) }
        }
    }

    Caption {
        choices: [qsTr("All-to-all")]
        color: figure.sending ? Theme.text : Theme.muted
        height: Theme.px(20)
        strong: true
        visible: figure.tokensShown
        width: queues.x - x
        x: tokens.width
    }

    ExpertQueues {
        id: queues

        owner: figure
        height: figure.upper
        width: Math.round(0.31 * figure.span)
        x: Math.round(figure.span) - width
    }

    ExpertLanes {
        id: timeline

        owner: figure
        height: figure.abreast || figure.slide ? figure.height : figure.lowLanes
        visible: !figure.slide || !figure.tokensShown
        width: figure.slide ? queues.x - Theme.gap : figure.width - x
        x: figure.abreast ? figure.span + Theme.padding : 0
        y: figure.height - height
    }

    Repeater {
        model: figure.trips

        TokenChip {
            required property trip modelData
            readonly property var way: figure.wayOf(modelData)

            at: visible ? figure.along(way, figure.step === figure.view.sendStep ? figure.travel : 1 - figure.travel) : Qt.point(0, 0)
            color: modelData.travels ? Theme.ground(Theme.ep) : Theme.sunken
            ink: modelData.travels ? Theme.actionText : Theme.text
            letter: figure.view.letters[modelData.token]
            objectName: "packet"
            visible: figure.sending && figure.travel < 1
        }
    }
}

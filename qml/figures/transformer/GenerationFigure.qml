import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Writing answers: each user's tokens in the cache, what fills a GPU, and what sets the pace of the pass.
RunFigure {
    id: figure

    readonly property GenerationView view: run as GenerationView
    readonly property layoutDetail memory: view.memoryAt(step)
    readonly property int shownUsers: Math.min(8, view.users)
    readonly property real cached: view.cachedShare(step - 1) + travel * (view.cachedShare(step) - view.cachedShare(step - 1))
    readonly property bool timed: step > 0 && !veiled

    implicitHeight: page.implicitHeight

    Column {
        id: page

        anchors.verticalCenter: parent.verticalCenter
        spacing: Math.max(Theme.gapSmall, Math.min(Theme.padding, (figure.offered - Theme.px(346)) / 4))
        width: figure.width

        Readout {
            objectName: "cachedTokens"
            spacing: Theme.gapTiny
            speech: qsTr("%1: %2.").arg(tokens.title).arg(tokens.remark)
            width: page.width

            FigureHeading {
                id: tokens

                remark: figure.view.tokensAt(figure.step)
                title: qsTr("The KV cache")
                Layout.fillWidth: true
                Layout.preferredHeight: height
                Layout.preferredWidth: 0
            }

            Column {
                id: strips

                spacing: Theme.px(3)
                Layout.fillWidth: true

                Repeater {
                    model: figure.shownUsers

                    Rectangle {
                        color: Theme.sunken
                        height: Math.min(Theme.px(36), Theme.px(figure.offered < Theme.px(360) ? 64 : 88) / figure.shownUsers - strips.spacing)
                        radius: Theme.barRadius
                        width: strips.width

                        Rectangle { color: Theme.activations; height: parent.height; radius: parent.radius; width: figure.cached * parent.width }
                        Rectangle { color: Theme.surface; height: parent.height; width: Theme.boldLine; x: figure.view.promptShare * parent.width - width }
                        Rectangle { color: Theme.text; height: parent.height; visible: figure.step > 0; width: Theme.px(4); x: Math.min(parent.width - width, figure.cached * parent.width) }
                    }
                }
            }

            RowLayout {
                Note { text: qsTr("Prompt"); Layout.fillWidth: true }
                Note { text: qsTr("The answer, with its newest token marked") }
            }
        }

        Readout {
            objectName: "generationMemory"
            spacing: Theme.gapTiny
            speech: figure.view.holdings(0, figure.step, false)
            width: page.width

            FigureHeading {
                title: qsTr("What fills the GPU")
                value: qsTr("Capacity %1").arg(qsTr("%1 GiB").arg(figure.memory.capacity))
                Layout.fillWidth: true
                Layout.preferredHeight: height
                Layout.preferredWidth: 0
            }

            MemoryBar { implicitHeight: Theme.px(34); detail: figure.memory; Layout.fillWidth: true; Layout.rightMargin: Theme.boldLine }

            MemoryLegend { parts: figure.memory.fullest.parts; Layout.fillWidth: true }
        }

        Readout {
            objectName: "pace"
            speech: pace.title
            width: page.width

            MeasureBars {
                id: pace

                hidden: !figure.timed
                names: segments.map(bar => bar.label)
                rowHeight: Theme.px(figure.offered < Theme.px(360) ? 23 : 26)
                segments: Array.from(figure.view.limits(figure.step))
                textSize: Theme.proseSize
                title: figure.timed ? figure.view.limitTitle(figure.step) : qsTr("What sets the pace of a pass?")
                Layout.fillWidth: true
            }
        }
    }
}

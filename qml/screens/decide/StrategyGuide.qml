import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme

// The five strategies and the answer that leads to each. They are ruled out as the walk goes on.
Explorable {
    id: guide

    // The question being asked, or -1.
    property int activeQuestion: -1
    readonly property bool roomy: width >= Theme.px(560)
    readonly property real glyphUnit: Math.max(Theme.px(4), Math.min(Theme.px(7), width / 140))
    readonly property var strategies: [
        { question: 0, name: qsTr("Single GPU"), reached: qsTr("1 is yes, on one GPU"), glyph: StrategyGlyph.OneGpu,
          meaning: qsTr("Everything stays on one card.") },
        { question: 0, name: qsTr("DP"), reached: qsTr("1 is yes"), glyph: StrategyGlyph.Replicas,
          meaning: qsTr("Data parallelism: each GPU has a full copy and its own share of the data.") },
        { question: 1, name: qsTr("ZeRO + DP"), reached: qsTr("2 is yes"), glyph: StrategyGlyph.Shards,
          meaning: qsTr("ZeRO: the copies share out what training has to store, so each GPU keeps one slice.") },
        { question: 2, name: qsTr("TP + DP"), reached: qsTr("3 is yes"), glyph: StrategyGlyph.Groups,
          meaning: qsTr("Tensor parallelism: GPUs on fast links split every layer between them.") },
        { question: 2, name: qsTr("TP + PP + DP"), reached: qsTr("3 is no"), glyph: StrategyGlyph.Stages,
          meaning: qsTr("Pipeline parallelism: the layers are also cut into stages, one after another.") }
    ]

    implicitHeight: list.implicitHeight
    name: qsTr("The five strategies")
    rows: strategies.length

    ColumnLayout {
        id: list

        height: guide.height
        spacing: 0
        width: guide.width

        Repeater {
            model: guide.strategies.length
            objectName: "constant"

            Part {
                id: row

                required property int index
                readonly property var facts: guide.strategies[index]
                readonly property bool ruledOut: facts.question < guide.activeQuestion
                readonly property string condition: ruledOut ? qsTr("Ruled out") : qsTr("If question %1").arg(facts.reached)

                implicitHeight: Math.max(glyph.height, words.height) + Theme.gap
                position: index
                speech: qsTr("%1. %2 %3.").arg(facts.name).arg(facts.meaning).arg(condition)
                whole: guide
                Layout.fillHeight: true
                Layout.fillWidth: true

                Divider {
                    visible: row.index > 0
                    width: parent.width
                }

                StrategyGlyph {
                    id: glyph

                    kind: row.facts.glyph
                    opacity: row.ruledOut ? 0.3 : 1
                    unit: guide.glyphUnit
                    y: Math.round((row.height - height) / 2)
                }

                Column {
                    id: words

                    spacing: 2
                    width: (guide.roomy ? note.x - Theme.margin : guide.width) - x
                    x: Math.ceil(glyph.width) + Theme.margin
                    y: Math.round((row.height - height) / 2)

                    Label {
                        color: row.ruledOut ? Theme.muted : Theme.text
                        font.strikeout: row.ruledOut
                        size: Theme.titleSize
                        strong: true
                        text: row.facts.name
                    }

                    Prose {
                        lineHeight: 1
                        size: Theme.controlSize
                        text: row.facts.meaning
                        width: words.width
                    }
                }

                Note {
                    id: note

                    text: row.condition
                    visible: guide.roomy
                    x: guide.width - width
                    y: Math.round((row.height - height) / 2)
                }
            }
        }
    }
}

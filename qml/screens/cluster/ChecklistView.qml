import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The five cluster facts that a plan needs, each with the command that finds it and an input field.
Column {
    id: list

    required property Checklist checklist

    signal said(string sentence)

    spacing: Theme.gap

    Repeater {
        model: list.checklist

        Column {
            id: fact

            required property int index
            required property string name
            required property string value
            required property int origin
            required property string why
            required property string prompt
            required property string typed
            readonly property string originText: [qsTr("assumed"), qsTr("read"), qsTr("typed"), qsTr("measured")][origin]
            readonly property string summary: qsTr("%1: %2, %3.").arg(name).arg(value).arg(originText)

            spacing: Theme.gapTiny
            width: list.width

            onTypedChanged: {
                box.text = typed
                problem.text = ""
            }
            Component.onCompleted: box.text = typed

            Item {
                height: Math.max(heading.height, pill.height)
                width: parent.width

                Label {
                    id: heading

                    size: Theme.proseSize
                    strong: true
                    text: qsTr("%1: %2").arg(fact.name).arg(fact.value)
                    width: pill.x - Theme.gapSmall
                    wrapMode: Text.Wrap
                }

                Pill {
                    id: pill

                    accent: fact.origin === Checklist.Assumed ? Theme.warn : fact.origin === Checklist.Typed ? Theme.muted : Theme.yes
                    anchors.right: parent.right
                    text: fact.originText.toUpperCase()
                }
            }

            Note {
                text: fact.why
                width: parent.width
                wrapMode: Text.Wrap
            }

            Flow {
                spacing: Theme.gapSmall
                width: parent.width

                TextBox {
                    id: box

                    hint: `${fact.why} ${fact.prompt}`
                    name: fact.summary
                    objectName: `fact${fact.index}`
                    placeholder: fact.prompt
                    width: Math.min(Theme.px(230), fact.width)

                    onCommitted: {
                        problem.text = list.checklist.type(fact.index, text)
                        list.said(problem.text || fact.summary)
                    }
                }

                CommandButton { checklist: list.checklist; row: fact.index }
            }

            Notice {
                id: problem

                accent: Theme.no
                width: parent.width
            }
        }
    }
}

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
            id: row

            required property int index
            required property string name
            required property string value
            required property int origin
            required property string why
            required property string command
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
                    text: qsTr("%1: %2").arg(row.name).arg(row.value)
                    width: pill.x - Theme.gapSmall
                    wrapMode: Text.Wrap
                }

                Pill {
                    id: pill

                    accent: row.origin === Checklist.Assumed ? Theme.warn : row.origin === Checklist.Typed ? Theme.muted : Theme.yes
                    anchors.right: parent.right
                    text: row.originText.toUpperCase()
                }
            }

            Note {
                text: row.why
                width: parent.width
                wrapMode: Text.Wrap
            }

            Flow {
                spacing: Theme.gapSmall
                width: parent.width

                TextBox {
                    id: box

                    hint: `${row.why} ${row.prompt}`
                    name: row.summary
                    objectName: `fact${row.index}`
                    placeholder: row.prompt
                    width: Math.min(Theme.px(230), row.width)

                    onCommitted: {
                        problem.text = list.checklist.type(row.index, text)
                        list.said(problem.text || row.summary)
                    }
                }

                Button {
                    code: true
                    keyHint: qsTr("Copy")
                    text: row.command
                    written: row.command

                    Accessible.name: qsTr("Copy the command %1").arg(row.command)
                    onTriggered: {
                        list.checklist.copyCommand(row.index)
                        list.said(qsTr("Copied: %1").arg(row.command))
                    }
                }
            }

            Notice {
                id: problem

                accent: Theme.no
                width: parent.width
            }
        }
    }
}

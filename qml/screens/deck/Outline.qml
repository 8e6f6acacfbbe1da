import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The deck's slides under their sections.
Region {
    id: outline

    required property DeckEditor editor

    function follow() {
        list.currentIndex = editor.current
        list.positionViewAtIndex(list.currentIndex, ListView.Contain)
    }

    name: qsTr("Outline")

    Accessible.name: qsTr("Slides. Alt+Up and Alt+Down move one.")
    Component.onCompleted: follow()

    Connections {
        function onChanged() {
            outline.follow()
        }

        target: outline.editor
    }

    Card {
        anchors.fill: parent
    }

    Note {
        id: summary

        padding: Theme.gap
        text: outline.editor.summary
        width: outline.width
        wrapMode: Text.Wrap
    }

    Divider {
        width: outline.width
        y: summary.height
    }

    KeyedList {
        id: list

        editable: true
        height: outline.height - y - Theme.gapSmall
        lengthy: true
        model: outline.editor
        objectName: "outline"
        width: outline.width - 2 * x
        x: Theme.gapTiny
        y: summary.height + Theme.gapTiny

        Accessible.name: outline.name
        onHeightChanged: outline.follow()
        onMoveRequested: offset => outline.editor.move(offset)
        onRemoveRequested: outline.editor.remove()
        onRequested: index => outline.editor.current = index

        T.ScrollBar.vertical: ScrollThumb { visible: list.contentHeight > list.height + 1 }

        delegate: Item {
            id: entry

            required property int index
            required property outlineRow row

            height: card.y + card.height
            width: list.width - Theme.gapSmall

            Accessible.focusable: true
            Accessible.name: Speech.of(row.speech)
            Accessible.role: Accessible.ListItem

            Label {
                id: section

                elide: Text.ElideRight
                height: text === "" ? 0 : Theme.px(32)
                strong: true
                text: entry.row.section
                width: minutes.x - x - Theme.gapTiny
                x: Theme.gapSmall
            }

            Note {
                id: minutes

                height: section.height
                text: entry.row.sectionMinutes
                x: entry.width - width - Theme.gapSmall
            }

            Rectangle {
                id: card

                color: entry.ListView.isCurrentItem ? Theme.sunken : "transparent"
                height: facts.y + facts.height + Theme.gapTiny
                radius: Theme.controlRadius
                width: entry.width
                y: section.height

                TapHandler {
                    onTapped: {
                        outline.editor.current = entry.index
                        list.forceActiveFocus()
                    }
                }

                Note {
                    anchors.baseline: title.baseline
                    horizontalAlignment: Text.AlignRight
                    text: entry.index + 1
                    width: title.x - Theme.gapSmall
                }

                Label {
                    id: title

                    strong: entry.ListView.isCurrentItem
                    text: entry.row.title
                    width: card.width - x - Theme.gapSmall
                    wrapMode: Text.Wrap
                    x: Theme.px(36)
                    y: Theme.gapTiny
                }

                Note {
                    id: facts

                    text: entry.row.facts
                    width: title.width
                    wrapMode: Text.Wrap
                    x: title.x
                    y: title.y + title.height
                }
            }

            FocusRing {
                clearance: -Theme.boldLine
            }
        }
    }
}

import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One line of a document, with the word or the cell under the cursor marked.
Item {
    id: view

    required property textLine line
    // The width at which text wraps. A row of a table may be wider.
    property real room
    property int start: -1
    property int end: -1
    readonly property bool isRow: line.cells.length > 0
    readonly property Item cell: isRow && start >= 0 ? cells.itemAt(start) : null
    readonly property rect cursorBox: cell ? Qt.rect(cell.x, 0, cell.width + Theme.gutter, 0) : Qt.rect(0, 0, 0, 0)

    signal tapped

    function markWord() {
        start < 0 || isRow ? words.deselect() : words.select(start, end)
    }

    implicitHeight: body.y + body.height
    implicitWidth: Math.max(room, row.width + Theme.gutter)

    Accessible.focusable: true
    Accessible.name: Speech.of(line.speech)
    // Not Heading, which Orca shows in braille without its name.
    Accessible.role: Accessible.ListItem
    onEndChanged: markWord()
    onStartChanged: markWord()

    TapHandler {
        onTapped: view.tapped()
    }

    Item {
        id: body

        height: (view.isRow ? row.height : words.height) + 2 * words.y
        width: view.width
        y: !view.line.opensBlock || view.line.level === 1 ? 0 : view.line.level > 0 ? Theme.gutter : Theme.gapSmall

        TextEdit {
            id: words

            color: Theme.text
            enabled: false
            font.family: view.line.code ? Theme.fixedFamily : Theme.family
            font.pixelSize: view.line.level === 1 ? Theme.figureSize : view.line.level === 2 ? Theme.px(17) : view.line.code ? Theme.noteSize : Theme.proseSize
            font.weight: view.line.level > 0 ? Theme.strong : Font.Normal
            persistentSelection: true
            readOnly: true
            selectedTextColor: Theme.actionText
            selectionColor: Theme.action
            text: view.line.text
            textFormat: TextEdit.PlainText
            width: view.room - 2 * x
            wrapMode: TextEdit.Wrap
            x: Theme.gapSmall
            y: Theme.px(2)

            Accessible.ignored: true
        }

        Row {
            id: row

            x: words.x
            y: words.y

            Repeater {
                id: cells

                model: view.line.cells

                Rectangle {
                    id: box

                    required property int index
                    required property string modelData
                    readonly property bool marked: index === view.start

                    color: marked ? Theme.action : index === 0 || view.line.isHeader ? Theme.sunken : Theme.surface
                    height: Theme.px(22)
                    width: Math.max(Theme.px(20), Math.ceil(1.1 * metrics.advanceWidth(view.line.widest[index] ?? ""))) + 2 * Theme.gapSmall

                    Label {
                        anchors.fill: parent
                        color: box.marked ? Theme.actionText : Theme.text
                        horizontalAlignment: box.index > 0 && box.width < Theme.px(120) ? Text.AlignRight : Text.AlignLeft
                        leftPadding: Theme.gapSmall
                        rightPadding: Theme.gapSmall
                        strong: view.line.isHeader
                        text: box.modelData
                    }
                }
            }
        }
    }

    FocusRing {
        anchors.topMargin: body.y
        clearance: -Theme.boldLine
    }

    FontMetrics {
        id: metrics

        font: Theme.fontOf(Theme.controlSize, Theme.strong)
    }
}

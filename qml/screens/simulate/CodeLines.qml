import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Numbered lines of Python, of which those of the present step are lit. The arrows read them one by one.
KeyedList {
    id: view

    required property CodeListing code
    property var lines: []
    property var lit: []

    function writeTo(reader: TextReader, level: int) {
        reader.code(lines.join("\n"))
    }

    function showLit() {
        if (lit.length === 0)
            return
        positionViewAtIndex(Math.min(count - 1, lit[0] + 3), ListView.Contain)
        positionViewAtIndex(Math.max(0, lit[0] - 2), ListView.Contain)
        if (!activeFocus)
            currentIndex = lit[0]
    }

    model: lines.length
    objectName: "codeLines"
    pages: false

    Accessible.name: qsTr("Code, %Ln line(s)", "", count)
    onCurrentIndexChanged: activeFocus ? positionViewAtIndex(currentIndex, ListView.Contain) : undefined
    onHeightChanged: showLit()
    onLitChanged: showLit()
    onRequested: index => currentIndex = index

    T.ScrollBar.vertical: ScrollThumb { visible: view.contentHeight > view.height + 1 }

    delegate: Rectangle {
        id: row

        required property int index
        readonly property string line: view.lines[index] ?? ""
        readonly property bool isLit: view.lit.includes(index)

        color: isLit ? Theme.tint(Theme.tp) : "transparent"
        height: line === "" ? Theme.px(10) : words.height
        width: view.width

        Accessible.focusable: true
        Accessible.name: `${index + 1}: ` + (line.trim() || qsTr("Empty line"))
        Accessible.description: isLit ? qsTr("This step runs it.") : ""
        Accessible.role: Accessible.ListItem

        Rectangle {
            color: Theme.tp
            height: row.height
            visible: row.isLit
            width: Theme.px(3)
        }

        Note {
            font.family: Theme.fixedFamily
            horizontalAlignment: Text.AlignRight
            size: Theme.tinySize
            text: row.line === "" ? "" : row.index + 1
            width: words.x - Theme.gapSmall
            y: Theme.px(3)
        }

        // The code is ours, and `styled` escapes it.
        Label {
            id: words

            bottomPadding: topPadding
            color: row.line.trim().startsWith("#") ? Theme.muted : Theme.text
            font.family: Theme.fixedFamily
            size: Theme.noteSize
            text: view.code.styled(row.line, Theme.zero)
            textFormat: Text.StyledText
            topPadding: Theme.px(2)
            width: row.width - x - Theme.gapSmall
            wrapMode: Text.Wrap
            x: Theme.px(view.count > 99 ? 36 : 28)
        }

        FocusRing {
            around: Theme.barRadius
            clearance: -Theme.boldLine
        }
    }
}

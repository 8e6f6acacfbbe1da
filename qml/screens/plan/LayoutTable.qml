import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Ranked layouts with their figures, of which one is open.
Item {
    id: table

    required property RankedRows rows
    required property int place
    // Says how many layouts fit.
    property string count
    property string hint: qsTr("%1 Right reads by column").arg(count)
    property bool listed: true
    readonly property list<string> columns: Array.from(rows.columns)
    readonly property real listHeight: header.height + Theme.px(narrow ? 220 : 170)
    readonly property real numberWidth: Theme.px(44)
    property var figureWidths: [Theme.px(76), Theme.px(56), Theme.px(rows.endsWide ? 92 : 66)]
    // Without room beside a layout, its figures go below it.
    readonly property bool narrow: width < Theme.px(380)
    readonly property bool exportable: listed
    readonly property string name: qsTr("Ranked layouts")
    // Whether the table offers actions. False on a slide, where the presenter handles the keys.
    property bool actionable: false

    signal placeRequested(int place)
    signal opened

    function startOf(column: int): real {
        return column === 0 ? numberWidth : width - Theme.gapSmall - figureWidths.slice(column - 1).reduce((sum, each) => sum + each, 0)
    }

    function widthOf(column: int): real {
        return column > 0 ? figureWidths[column - 1] : (narrow ? width : startOf(1)) - numberWidth
    }

    // Scrolls to the open layout. Call it after the rows or the place have changed.
    function follow() {
        list.follow()
    }

    function focusList() {
        list.forceActiveFocus(Qt.TabFocusReason)
    }

    implicitHeight: listHeight

    // Orca 43 skips a group whose children are rows, so the enclosing group carries the name.
    Accessible.name: list.visible && actionable ? hint : name
    Accessible.role: Accessible.Grouping

    Item {
        id: header

        height: Theme.px(22)
        visible: list.visible

        Repeater {
            model: table.columns

            Note {
                required property int index
                required property string modelData

                horizontalAlignment: index > 0 ? Text.AlignRight : Text.AlignLeft
                text: modelData
                visible: index > 0 || !table.narrow
                width: table.widthOf(index)
                x: table.startOf(index)
            }
        }
    }

    KeyedList {
        id: list

        function follow() {
            currentIndex = Math.max(0, table.place)
            positionViewAtIndex(currentIndex, ListView.Contain)
        }

        function writeTo(reader: TextReader, level: int) {
            reader.paragraph(table.count)
            table.rows.writeTo(reader, table.name)
        }

        activeFocusOnTab: true
        cacheBuffer: 0
        height: table.height - y
        lengthy: true
        model: table.rows
        objectName: "ranked"
        place: table.place
        snapMode: ListView.SnapToItem
        visible: table.listed
        width: table.width
        y: header.height

        Accessible.name: table.name
        Component.onCompleted: follow()
        Keys.onLeftPressed: Speech.mention(qsTr("This is the first column."))
        Keys.onRightPressed: cells.enter()
        onRequested: index => table.placeRequested(index)

        T.ScrollBar.vertical: ScrollThumb {
            x: list.width
            height: list.height
            parent: table
            visible: list.visible && size < 1
            y: list.y
        }

        delegate: RankedRow {
            figureStarts: [table.startOf(1), table.startOf(2), table.startOf(3)]
            figureWidths: table.figureWidths
            layoutStart: table.numberWidth
            layoutWidth: table.widthOf(0)
            openPlace: table.place
            stacked: table.narrow
            width: list.width

            Keys.onEnterPressed: table.opened()
            Keys.onReturnPressed: table.opened()
            onClicked: {
                table.placeRequested(index)
                if (table.actionable)
                    list.forceActiveFocus()
            }
            onDoubleClicked: table.opened()
        }
    }

    Misses {
        misses: table.rows.misses
        nameStart: table.numberWidth
        visible: list.visible && y + height <= table.height && Array.from(misses).length > 0
        width: table.width
        y: list.y + list.contentHeight
    }

    // Cell-by-cell navigation of the table. Left from the first column returns to the whole row.
    Explorable {
        id: cells

        readonly property int column: cursor % columns
        property int row: -1

        function enter() {
            row = list.currentIndex
            cursor = row * columns
        }

        // The list writes the table.
        function writeTo(reader: TextReader, level: int) {}

        activeFocusOnTab: false
        anchors.fill: list
        columns: table.columns.length
        exportable: false
        rows: list.count
        visible: list.visible

        Accessible.ignored: true
        Keys.onEnterPressed: table.opened()
        Keys.onReturnPressed: table.opened()
        onActiveFocusChanged: {
            if (activeFocus)
                table.focusList()
        }
        onCursorChanged: {
            const next = Math.floor(cursor / columns)
            rover.speech = table.rows.cellSpeech(next, cursor % columns, next !== row)
            if (cursor >= 0 && next !== row)
                table.placeRequested(row = next)
            rover.follow()
        }

        Item {
            Keys.onLeftPressed: event => {
                event.accepted = cells.column === 0
                if (event.accepted)
                    table.focusList()
            }

            RovingPart {
                id: rover

                place: Qt.rect(table.startOf(Math.max(0, cells.column)), (list.currentItem?.y ?? 0) - list.contentY + Theme.gapTiny,
                               table.widthOf(Math.max(0, cells.column)), (list.currentItem?.height ?? 0) - Theme.gapSmall)
                whole: cells
            }
        }
    }
}

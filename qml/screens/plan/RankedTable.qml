import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The fastest layout of each family that fits and the recommended one, or why there is none.
Item {
    id: table

    required property PlanViewModel plan
    readonly property var columns: Array.from(plan.list.columns)
    readonly property var instead: Array.from(plan.instead)
    readonly property real numberWidth: Theme.px(40)
    readonly property real unit: (width - numberWidth - Theme.gapSmall) / columns.reduce((sum, column) => sum + column.weight, 0)
    // Without room for the columns, a row is a sentence.
    readonly property bool narrow: unit < Theme.px(7.6)
    readonly property bool exportable: instead.length === 0
    readonly property string name: qsTr("Ranked layouts")

    signal twinsRequested

    function describe(): string {
        return plan.summary()
    }

    function startOf(column: int): real {
        return numberWidth + unit * columns.slice(0, column).reduce((sum, each) => sum + each.weight, 0)
    }

    function focusResult() {
        (list.visible ? list : reason).forceActiveFocus(Qt.TabFocusReason)
    }

    implicitHeight: list.visible ? header.height + Theme.px(narrow ? 220 : 150) : reason.implicitHeight

    // Orca 43 passes over a group whose children are rows, so the one around it has the words.
    Accessible.name: list.visible ? qsTr("%1. Right reads by column, and Enter lists variations").arg(plan.count) : name
    Accessible.role: Accessible.Grouping

    Item {
        id: header

        height: table.narrow ? 0 : Theme.px(22)
        visible: list.visible && !table.narrow

        Repeater {
            model: table.columns

            Row {
                id: title

                required property int index
                required property tableColumn modelData
                readonly property real room: modelData.weight * table.unit

                spacing: Theme.px(4)
                x: table.startOf(index) + (index >= table.columns.length - 2 ? room - width : (room - width) / 2)

                Swatch {
                    anchors.verticalCenter: parent.verticalCenter
                    implicitWidth: Theme.px(8)
                    color: Theme.colorOf(title.modelData.hue)
                    visible: title.modelData.hue !== Hue.Compute
                }

                Note {
                    text: title.modelData.label
                }
            }
        }
    }

    ListView {
        id: list

        function follow() {
            currentIndex = Math.max(0, table.plan.place)
            positionViewAtIndex(currentIndex, ListView.Contain)
        }

        function go(place: int) {
            table.plan.openPlace(Math.max(0, Math.min(count - 1, place)))
        }

        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0
        clip: true
        height: table.narrow ? table.height - y : Math.floor((table.height - y) / Theme.px(30)) * Theme.px(30)
        highlightFollowsCurrentItem: false
        keyNavigationEnabled: false
        model: table.plan.list
        objectName: "ranked"
        snapMode: ListView.SnapToItem
        visible: table.instead.length === 0
        width: table.width
        y: header.height

        Accessible.name: table.name
        // Of a list, Orca would count only the rows that are in view.
        Accessible.role: Accessible.Grouping
        Component.onCompleted: follow()
        Keys.onDownPressed: currentIndex < count - 1 ? go(currentIndex + 1) : Speech.mention(qsTr("This is the last."))
        Keys.onLeftPressed: Speech.mention(qsTr("This is the first column."))
        Keys.onRightPressed: cells.enter()
        Keys.onUpPressed: table.plan.place !== 0 ? go(currentIndex - 1) : Speech.mention(qsTr("This is the first."))
        Keys.onPressed: event => {
            const places = { [Qt.Key_Home]: 0, [Qt.Key_End]: count - 1, [Qt.Key_PageDown]: currentIndex + 5, [Qt.Key_PageUp]: currentIndex - 5 }
            event.accepted = event.key in places
            if (event.accepted)
                go(places[event.key])
        }

        T.ScrollBar.vertical: ScrollThumb {
            x: list.width
            height: list.height
            parent: table
            visible: list.visible && size < 1
            y: list.y
        }

        delegate: T.ItemDelegate {
            id: row

            required property int index
            required property var cells
            required property string summary
            required property bool tight
            required property bool recommended
            required property string speech
            readonly property bool open: index === table.plan.place

            height: table.narrow ? sentence.implicitHeight + Theme.gap : Theme.px(30)
            hoverEnabled: true
            width: list.width

            Accessible.name: Speech.of(speech)
            Accessible.role: Accessible.ListItem
            Accessible.onPressAction: clicked()
            Keys.onEnterPressed: table.twinsRequested()
            Keys.onReturnPressed: table.twinsRequested()
            onClicked: {
                list.go(index)
                list.forceActiveFocus()
            }
            onDoubleClicked: table.twinsRequested()

            background: Rectangle {
                color: row.open || row.hovered ? Theme.sunken : "transparent"
                radius: Theme.controlRadius

                Divider {
                    visible: row.index > 0 && !row.open && row.index !== table.plan.place + 1
                    width: parent.width
                }
            }

            StepNumber {
                anchors.verticalCenter: parent.verticalCenter
                active: row.open
                color: row.open ? Theme.action : "transparent"
                number: row.index + 1
                x: (Theme.px(30) - width) / 2
            }

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.yes
                implicitWidth: Theme.px(14)
                name: "star"
                visible: row.recommended
                x: table.numberWidth - width + Theme.px(2)
            }

            Label {
                id: sentence

                anchors.verticalCenter: parent.verticalCenter
                text: row.summary
                visible: table.narrow
                width: row.width - x
                wrapMode: Text.Wrap
                x: table.numberWidth + Theme.gapTiny
            }

            Repeater {
                model: table.narrow ? [] : row.cells

                Label {
                    required property int index
                    required property string modelData
                    readonly property int fromEnd: table.columns.length - index

                    color: fromEnd === 2 && row.tight ? Theme.warn : fromEnd === 3 ? Theme.muted : Theme.text
                    height: row.height
                    horizontalAlignment: fromEnd <= 2 ? Text.AlignRight : Text.AlignHCenter
                    strong: row.open && fromEnd !== 3
                    text: fromEnd === 2 && row.tight ? qsTr("! %1").arg(modelData) : modelData
                    width: (table.columns[index]?.weight ?? 0) * table.unit
                    x: table.startOf(index)
                }
            }

            FocusRing {
                clearance: -Theme.boldLine
            }
        }
    }

    // The same table cell by cell. Left of the first column is the whole row again.
    Explorable {
        id: cells

        readonly property int column: cursor % columns
        property int row: -1

        function enter() {
            row = list.currentIndex
            cursor = row * columns
        }

        activeFocusOnTab: false
        anchors.fill: list
        columns: table.columns.length
        exportable: false
        rows: list.count
        visible: list.visible

        Accessible.ignored: true
        Keys.onEnterPressed: table.twinsRequested()
        Keys.onReturnPressed: table.twinsRequested()
        onActiveFocusChanged: {
            if (activeFocus)
                table.focusResult()
        }
        onCursorChanged: {
            const next = Math.floor(cursor / columns)
            rover.speech = table.plan.list.cellSpeech(next, cursor % columns, next !== row)
            if (cursor >= 0 && next !== row)
                list.go(row = next)
            rover.follow()
        }

        Item {
            Keys.onLeftPressed: event => {
                event.accepted = cells.column === 0
                if (event.accepted)
                    table.focusResult()
            }

            RovingPart {
                id: rover

                place: Qt.rect(table.narrow ? 0 : table.startOf(cells.column), (list.currentItem?.y ?? 0) - list.contentY + Theme.gapTiny,
                               table.narrow ? table.width : (table.columns[cells.column]?.weight ?? 0) * table.unit, (list.currentItem?.height ?? 0) - Theme.gapSmall)
                whole: cells
            }
        }
    }

    Readout {
        id: reason

        objectName: "noList"
        speech: table.instead.join(" ")
        visible: !list.visible
        width: table.width

        Prose {
            color: Theme.text
            text: table.instead[0] ?? ""
            Layout.fillWidth: true
        }

        Prose {
            color: Theme.text
            strong: true
            text: table.instead[1] ?? ""
            Layout.fillWidth: true
        }

        Prose {
            text: table.instead[2] ?? ""
            Layout.fillWidth: true
        }
    }

    Connections {
        function onOpenChanged() {
            list.follow()
        }

        target: table.plan
    }
}

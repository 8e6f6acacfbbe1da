import QtQuick
import QtQuick.Layouts
import Shardwise.Theme
import Shardwise.ViewModels

// A radio group that is one Tab stop. The arrow keys select a chip, and a "More…" chip is optional.
ColumnLayout {
    id: strip

    property string title
    property string remark
    property var labels: []
    property int currentIndex: -1
    // The labels that lead to nothing now. They can still be chosen, so that the owner can say why.
    property list<string> dimmed
    // The accessible name of the "More…" chip. If empty, there is no such chip.
    property string moreName
    // Only this many labels decide the width of a column; later ones span columns as they need.
    property int regularCount: labels.length
    property int mostColumns: 4
    property int chipHeight: Theme.px(30)
    property int chipGap: Theme.space(6)
    // Whether the title is shown as well as spoken.
    property bool titled: true

    readonly property int chipCount: labels.length + (moreName !== "" ? 1 : 0)
    readonly property int columnWidth: widestOf(labels, metrics.font)
    readonly property var places: pack(labels, field.width, metrics.font)

    signal chosen(int index)
    // Emitted when Space or Enter is pressed on the chip that is already selected.
    signal confirmed
    signal moreRequested

    function widthFor(label: string): int {
        return Math.ceil(metrics.advanceWidth(label)) + 2 * Theme.gapTiny + chipGap + 1
    }

    // `font` is passed only so that a binding to this follows a change of font.
    function widestOf(names: var, font: font): int {
        return Math.max(1, ...Array.from(names).slice(0, regularCount).map(widthFor))
    }

    // Lays the chips out in rows of equal columns. The last chip of a row takes the remaining width.
    function pack(names: var, width: real, font: font): var {
        const needed = index => widthFor(names[index] ?? qsTr("More…"))
        const columns = Math.max(1, Math.min(mostColumns, Math.floor((width + chipGap) / widestOf(names, font))))
        const pitch = Math.max(1, (width + chipGap) / columns)
        const span = index => index < chipCount ? Math.min(columns, Math.ceil(needed(index) / pitch)) : columns

        const rects = []
        for (let index = 0, row = 0, column = 0; index < chipCount; ++index) {
            const endsRow = column + span(index) + span(index + 1) > columns
            const end = endsRow ? columns : column + span(index)
            const left = Math.round(column * pitch)
            rects.push(Qt.rect(left, row * (chipHeight + chipGap), Math.round(end * pitch) - left - chipGap, chipHeight))
            row += endsRow ? 1 : 0
            column = endsRow ? 0 : end
        }
        return rects
    }

    function placeOf(index: int): rect {
        return places[index] ?? Qt.rect(0, 0, 0, 0)
    }

    function focusChoice() {
        chips.itemAt(Math.max(0, currentIndex))?.forceActiveFocus(Qt.TabFocusReason)
    }

    function moveTo(index: int) {
        const target = (index + chipCount) % chipCount
        // Select first, so that the screen reader finds the chip selected when it gets the focus.
        if (target < labels.length)
            chosen(target)
        const item = target < labels.length ? chips.itemAt(target) : more
        item.forceActiveFocus(Qt.TabFocusReason)
    }

    function writeTo(reader: TextReader, level: int) {
        if (currentIndex >= 0)
            reader.paragraph(qsTr("%1: %2.").arg(title).arg(labels[currentIndex]))
    }

    spacing: chipHeight < Theme.px(30) ? Theme.gapTiny : Theme.gapSmall

    RowLayout {
        visible: strip.titled

        Label {
            strong: true
            text: strip.title
        }

        Note {
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignRight
            text: strip.remark
            Layout.fillWidth: true
        }
    }

    Item {
        id: field

        readonly property bool focused: Window.activeFocusItem?.parent === field
        property int lastFocused: 0

        implicitHeight: strip.placeOf(strip.chipCount - 1).bottom
        Layout.fillWidth: true

        Accessible.name: strip.title
        Accessible.role: Accessible.Grouping
        Keys.onPressed: event => {
            const position = more.activeFocus ? strip.labels.length : lastFocused
            const targets = {
                [Qt.Key_Left]: position - 1, [Qt.Key_Up]: position - 1,
                [Qt.Key_Right]: position + 1, [Qt.Key_Down]: position + 1,
                [Qt.Key_Home]: 0, [Qt.Key_End]: strip.labels.length - 1
            }
            event.accepted = event.key in targets
            if (event.accepted)
                strip.moveTo(targets[event.key])
        }

        Repeater {
            id: chips

            // One spare chip, so that the first extra label does not rebuild the chips and lose the focus.
            model: Math.max(strip.regularCount + 1, strip.labels.length)

            Chip {
                required property int index
                readonly property rect place: strip.placeOf(index)

                function press() {
                    if (selected)
                        strip.confirmed()
                    else
                        clicked()
                }

                dimmed: strip.dimmed.includes(text)
                focusPolicy: activeFocus || (!field.focused && index === Math.max(0, strip.currentIndex)) ? Qt.StrongFocus : Qt.ClickFocus
                height: place.height
                selected: index === strip.currentIndex
                text: strip.labels[index] ?? ""
                visible: index < strip.labels.length
                width: place.width
                x: place.x
                y: place.y
                z: activeFocus ? 1 : 0

                Accessible.description: `${Speech.place(index, strip.labels.length)} ${selected ? Speech.of(strip.remark) : ""}`.trim()
                Accessible.ignored: !visible
                Keys.onEnterPressed: press()
                Keys.onReturnPressed: press()
                Keys.onSpacePressed: press()
                onActiveFocusChanged: {
                    if (activeFocus)
                        field.lastFocused = index
                }
                onClicked: strip.chosen(index)
            }
        }

        Button {
            id: more

            readonly property rect place: strip.placeOf(strip.labels.length)

            focusPolicy: activeFocus || strip.labels.length === 0 ? Qt.StrongFocus : Qt.ClickFocus
            height: place.height
            horizontalPadding: Theme.gapTiny
            objectName: "more"
            quiet: true
            text: qsTr("More…")
            visible: strip.moreName !== ""
            width: place.width
            x: place.x
            y: place.y

            Accessible.name: strip.moreName
            onTriggered: strip.moreRequested()
        }
    }

    FontMetrics {
        id: metrics

        font: Theme.fontOf(Theme.controlSize, Font.Medium)
    }
}

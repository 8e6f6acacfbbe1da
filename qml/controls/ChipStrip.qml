pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Shardwise.Theme

// A named radio group that is one Tab stop. The arrows move and choose; an optional last chip opens more.
ColumnLayout {
    id: strip

    property string title
    property string remark
    property var labels: []
    property int currentIndex: -1
    // The spoken name of the "More…" chip. Empty for none.
    property string moreName
    // Only this many labels decide the width of a column; later ones span columns as they need.
    property int regularCount: labels.length
    property int mostColumns: 4
    property int chipHeight: Theme.px(30)

    readonly property int chipCount: labels.length + (moreName !== "" ? 1 : 0)
    readonly property int chipGap: 6
    readonly property var places: pack(labels, field.width, metrics.font)

    signal chosen(int index)
    // Space or Enter on the chip that is already chosen.
    signal confirmed
    signal moreRequested

    // Fills rows of equal columns. The last chip of a row takes what the row has left.
    function pack(names: var, width: real, font: font): var {
        const needed = index => Math.ceil(metrics.advanceWidth(names[index] ?? qsTr("More…"))) + 2 * Theme.gapSmall + chipGap
        let widest = 1
        for (let index = 0; index < Math.min(regularCount, names.length); ++index)
            widest = Math.max(widest, needed(index))
        const columns = Math.max(1, Math.min(mostColumns, Math.floor((width + chipGap) / widest)))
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

    function focusChoice() {
        chips.itemAt(Math.max(0, currentIndex))?.forceActiveFocus(Qt.TabFocusReason)
    }

    function moveTo(index: int) {
        const target = (index + chipCount) % chipCount
        // Chosen first, so that the screen reader finds it selected when the focus arrives.
        if (target < labels.length)
            chosen(target)
        chips.itemAt(target)?.forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: chipHeight < Theme.px(30) ? Theme.gapTiny : Theme.gapSmall

    RowLayout {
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

        property int focusedIndex: -1

        implicitHeight: strip.places.length > 0 ? strip.places[strip.places.length - 1].bottom : 0
        Layout.fillWidth: true

        Accessible.name: strip.title
        Accessible.role: Accessible.Grouping

        Repeater {
            id: chips

            model: strip.chipCount

            Chip {
                id: chip

                required property int index
                readonly property rect place: strip.places[index] ?? Qt.rect(0, 0, 0, 0)

                function press() {
                    if (selected)
                        strip.confirmed()
                    else
                        clicked()
                }

                activeFocusOnTab: activeFocus || (field.focusedIndex < 0 && index === Math.max(0, strip.currentIndex))
                height: place.height
                opensMore: index >= strip.labels.length
                selected: index === strip.currentIndex && !opensMore
                text: strip.labels[index] ?? qsTr("More…")
                width: place.width
                x: place.x
                y: place.y

                Accessible.description: selected ? strip.remark : ""
                Accessible.name: opensMore ? strip.moreName : text
                Keys.onDownPressed: strip.moveTo(index + 1)
                Keys.onEnterPressed: press()
                Keys.onLeftPressed: strip.moveTo(index - 1)
                Keys.onReturnPressed: press()
                Keys.onRightPressed: strip.moveTo(index + 1)
                Keys.onSpacePressed: press()
                Keys.onUpPressed: strip.moveTo(index - 1)
                Keys.onPressed: event => {
                    event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End
                    if (event.accepted)
                        strip.moveTo(event.key === Qt.Key_Home ? 0 : strip.labels.length - 1)
                }
                onActiveFocusChanged: {
                    if (activeFocus)
                        field.focusedIndex = index
                    else if (field.focusedIndex === index)
                        field.focusedIndex = -1
                }
                onClicked: opensMore ? strip.moreRequested() : strip.chosen(index)
            }
        }
    }

    FontMetrics {
        id: metrics

        font.family: Theme.family
        font.hintingPreference: Font.PreferNoHinting
        font.pixelSize: Theme.controlSize
        font.weight: Font.Medium
    }
}

import QtQuick

// Stands for whichever part of a large Explorable has the cursor: news of hundreds of Parts holds Orca up for seconds.
// Orca speaks only when the focus moves to another item, so two take turns.
Repeater {
    id: rover

    required property Explorable whole
    // Of the part under the cursor.
    property rect place
    property string speech
    property real radius: 0

    property int turn: 0
    property var seats: [-2, -2]

    // For the whole to call when its cursor has moved, once `speech` is up to date.
    function follow() {
        turn = 1 - turn
        seats = whole.cursor < 0 ? [-2, -2] : turn === 0 ? [whole.cursor, -2] : [-2, whole.cursor]
    }

    model: 2

    Part {
        required property int index

        height: position < 0 ? 0 : rover.place.height
        position: rover.seats[index]
        radius: rover.radius
        speech: position < 0 ? "" : rover.speech
        whole: rover.whole
        width: position < 0 ? 0 : rover.place.width
        x: rover.place.x
        y: rover.place.y

        Accessible.ignored: position < 0
    }
}

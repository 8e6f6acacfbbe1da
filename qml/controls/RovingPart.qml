import QtQuick

// Stands in for the current part of a large Explorable, as events from hundreds of Parts stall Orca for
// seconds. Orca speaks only when the focus moves to another item, so two Parts take turns.
Repeater {
    id: rover

    required property Explorable whole
    // The geometry and the spoken text of the part under the cursor.
    property rect place
    property string speech
    property real radius: 0

    property int turn: 0
    // The position of each of the two Parts. -2 matches no cursor, not even the -1 of none.
    property var seats: [-2, -2]

    // The Explorable calls this after its cursor has moved and `speech` is up to date.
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

pragma Singleton

import QtQuick

// Durations in milliseconds. With reduced motion every transition takes no time.
QtObject {
    property bool reduced: false

    readonly property int press: reduced ? 0 : 100
    readonly property int change: reduced ? 0 : 180
    readonly property int figure: reduced ? 0 : 300
    readonly property int pulse: 300
    readonly property int question: reduced ? 100 : 600
    readonly property int passStep: 420
}

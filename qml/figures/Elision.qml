import QtQml

// Picks which of `count` items to draw if only `room` of them fit: the first few, a gap (-1) and the last.
QtObject {
    property int count
    property real room
    // An integer, so that a small change of `room` does not change `shown` and rebuild its delegates.
    readonly property int length: Math.min(count, Math.max(3, Math.floor(room)))
    readonly property int hiddenCount: length < count ? count - length + 1 : 0
    readonly property var shown: Array.from({ length }, (_, index) => hiddenCount === 0 || index < length - 2 ? index : index === length - 1 ? count - 1 : -1)
    readonly property string more: qsTr("%L1 more").arg(hiddenCount)
}

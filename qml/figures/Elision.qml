import QtQml

// Which of `count` things to draw where there is `room` for only so many: the first few, a gap (-1) and the last.
QtObject {
    property int count
    property real room
    // A whole number, so that `shown` changes, and its delegates are rebuilt, only when this does.
    readonly property int length: Math.min(count, Math.max(3, Math.floor(room)))
    readonly property int hiddenCount: length < count ? count - length + 1 : 0
    readonly property var shown: Array.from({ length }, (_, index) => hiddenCount === 0 || index < length - 2 ? index : index === length - 1 ? count - 1 : -1)
    readonly property string more: qsTr("%L1 more").arg(hiddenCount)
}

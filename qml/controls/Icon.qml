import QtQuick
import QtQuick.Shapes
import Shardwise.Theme

// A line icon, drawn on a 16 × 16 grid.
Item {
    id: icon

    property string name
    property color color: Theme.text
    property real weight: 1.6

    function outline(iconName: string): string {
        switch (iconName) {
        case "check": return "M3 8.5 L6.5 12 L13 4.5"
        case "cross": return "M4 4 L12 12 M12 4 L4 12"
        case "join": return "M4 3 H12 V13 H4 Z M4 6.3 H12 M4 9.7 H12"
        case "menu": return "M2.5 4 H13.5 M2.5 8 H13.5 M2.5 12 H13.5"
        case "sliders": return "M2.5 5 H13.5 M2.5 11 H13.5 M6 3 V7 M10 9 V13"
        case "notes": return "M3.5 2.5 H12.5 V13.5 H3.5 Z M6 6 H10 M6 9 H10"
        case "question": return "M5.3 5.6 A2.7 2.7 0 1 1 8 8.3 V9.8 M8 12.6 V12.7"
        case "minus": return "M3.5 8 H12.5"
        case "plus": return "M3.5 8 H12.5 M8 3.5 V12.5"
        case "play": return "M5 3 L13 8 L5 13 Z"
        case "undo": return "M6 3 L3 6 L6 9 M3 6 H9.5 A3.5 3.5 0 0 1 9.5 13 H7"
        case "redo": return "M10 3 L13 6 L10 9 M13 6 H6.5 A3.5 3.5 0 0 0 6.5 13 H9"
        case "next": return "M6 3 L11 8 L6 13"
        case "previous": return "M10 3 L5 8 L10 13"
        case "number": return "M6.5 3 L5.5 13 M10.5 3 L9.5 13 M3.5 6 H13 M3 10 H12.5"
        case "up": return "M8 13 V3 M4 7 L8 3 L12 7"
        case "down": return "M8 3 V13 M4 9 L8 13 L12 9"
        case "grip": return "M6 4 V4.1 M10 4 V4.1 M6 8 V8.1 M10 8 V8.1 M6 12 V12.1 M10 12 V12.1"
        case "star": return "M8 1.8 L9.9 5.9 L14.3 6.4 L11 9.4 L11.9 13.8 L8 11.6 L4.1 13.8 L5 9.4 L1.7 6.4 L6.1 5.9 Z"
        case "stepBack": return "M4 3.5 V12.5 M12 3.5 L7 8 L12 12.5"
        case "stepForward": return "M12 3.5 V12.5 M4 3.5 L9 8 L4 12.5"
        case "speaker": return "M1.5 6 H4 L7.5 3 V13 L4 10 H1.5 Z M10.2 6 Q11.6 8 10.2 10 M12.6 4 Q15.6 8 12.6 12"
        case "warning": return "M8 2 L14.5 13.5 H1.5 Z M8 6.5 V9 M8 11.3 V11.4"
        default: return ""
        }
    }

    implicitHeight: implicitWidth
    implicitWidth: Theme.px(16)

    // Loaded only when visible, because most buttons and notices never show their icon.
    Loader {
        active: icon.visible
        anchors.fill: parent
        sourceComponent: Drawing {
            ShapePath {
                capStyle: ShapePath.RoundCap
                fillColor: "transparent"
                joinStyle: ShapePath.RoundJoin
                scale: Qt.size(icon.width / 16, icon.height / 16)
                strokeColor: icon.color
                strokeWidth: icon.weight * icon.width / 16

                PathSvg {
                    path: icon.outline(icon.name)
                }
            }
        }
    }
}

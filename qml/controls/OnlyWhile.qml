import QtQuick

// Its child exists only while `wanted`. A Loader would do, but in Qt 6.4 it cannot build a bound component.
Repeater {
    property bool wanted

    model: wanted ? 1 : 0
}

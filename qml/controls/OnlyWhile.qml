import QtQuick

// Its child exists only while `wanted`. Unlike a Loader's, the child joins the surrounding layout and focus scope.
Repeater {
    property bool wanted

    model: wanted ? 1 : 0
}

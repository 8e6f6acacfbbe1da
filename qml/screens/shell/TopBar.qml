import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Region {
    id: bar

    // Their view models.
    property var screens: []
    property int currentIndex: 0
    property bool presenting: false
    // Where the bar is short of room, the buttons that are least used leave it to their keys.
    readonly property bool roomy: width > Theme.px(860)

    readonly property int lineHeight: Theme.px(24) + 20
    readonly property real tabsWidth: Array.from(tabs.children).reduce((sum, tab) => sum + tab.implicitWidth, 1)
    // What one line would have to spare without the name. Below zero, the buttons get a line of their own.
    readonly property real spare: width - Theme.px(16) - tabsWidth - buttons.width - 2 * Theme.margin

    signal screenRequested(int index)
    signal workspaceRequested
    signal figureRequested
    signal presentRequested
    signal preferencesRequested
    signal keysRequested
    signal aboutRequested

    // Positioners wait for the first frame, which would have the first screen laid out twice.
    function settle() {
        for (const positioner of [brand, buttons, tabs])
            positioner.forceLayout()
    }

    implicitHeight: Math.max(tabs.height, buttons.y + buttons.height + 4)
    name: qsTr("Top bar")

    Rectangle {
        anchors.fill: parent
        color: Theme.surface
    }

    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }

    Row {
        id: brand

        x: Theme.margin
        y: (bar.lineHeight - height) / 2

        Row {
            spacing: Theme.px(2)

            Repeater {
                model: [13, 19, 13]

                Rectangle {
                    required property int modelData

                    color: Theme.text
                    height: Theme.px(modelData)
                    radius: Theme.px(1.5)
                    width: Theme.px(4)
                    y: (Theme.px(19) - height) / 2
                }
            }
        }

        Label {
            height: Theme.px(19)
            leftPadding: Theme.px(10)
            rightPadding: Theme.px(32)
            size: Theme.titleSize
            strong: true
            text: "Shardwise"
            visible: bar.spare > width
        }
    }

    Flow {
        id: tabs

        width: Math.min(bar.tabsWidth, bar.width - x)
        x: brand.x + brand.width + Theme.gapTiny

        Accessible.name: qsTr("Screens")
        Accessible.role: Accessible.PageTabList

        Repeater {
            model: bar.screens

            T.TabButton {
                id: tab

                required property int index
                required property ScreenViewModel modelData

                implicitWidth: implicitContentWidth + 2 * Theme.gap
                checked: index === bar.currentIndex
                focusPolicy: Qt.TabFocus
                height: bar.lineHeight
                text: modelData.name

                Accessible.name: text
                Accessible.role: Accessible.PageTab
                Keys.onEnterPressed: clicked()
                Keys.onReturnPressed: clicked()
                onClicked: bar.screenRequested(index)

                contentItem: Label {
                    color: tab.checked ? Theme.text : Theme.muted
                    font.weight: tab.checked ? Theme.strong : Font.Medium
                    horizontalAlignment: Text.AlignHCenter
                    text: tab.text
                }

                Rectangle {
                    anchors.bottom: parent.bottom
                    color: Theme.text
                    height: Theme.boldLine
                    visible: tab.checked
                    width: parent.width - 2 * x
                    x: Theme.gapSmall
                }

                FocusRing {
                    anchors.bottomMargin: Theme.space(6)
                    anchors.topMargin: 6
                    clearance: 0
                }
            }
        }
    }

    Row {
        id: buttons

        spacing: Theme.gapTiny
        x: bar.width - width - Theme.gapSmall
        y: bar.spare < 0 ? tabs.height + 4 : (bar.lineHeight - height) / 2

        Button {
            flat: true
            text: qsTr("Workspace")
            visible: bar.width > Theme.px(400)
            onTriggered: bar.workspaceRequested()
        }

        Button {
            flat: true
            text: qsTr("Figure")
            visible: bar.roomy
            onTriggered: bar.figureRequested()
        }

        Button {
            flat: true
            keyHint: !bar.roomy ? "" : bar.presenting ? qsTr("Esc") : "F5"
            text: bar.presenting ? qsTr("Slide") : qsTr("Present")
            onTriggered: bar.presentRequested()
        }

        Button {
            flat: true
            text: qsTr("Preferences")
            onTriggered: bar.preferencesRequested()
        }

        Button {
            flat: true
            keyHint: bar.roomy ? "F1" : ""
            text: qsTr("Keys")
            onTriggered: bar.keysRequested()
        }

        Button {
            flat: true
            text: qsTr("About")
            visible: bar.roomy
            onTriggered: bar.aboutRequested()
        }
    }
}

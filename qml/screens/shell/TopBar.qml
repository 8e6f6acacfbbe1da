import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Region {
    id: bar

    // The screens' view models.
    property var screens: []
    property int currentIndex: 0
    property bool presenting: false
    // Whether the editor of slides covers the current screen.
    property bool covered: false
    readonly property bool roomy: width > Theme.px(860)
    readonly property int lineHeight: Theme.px(24) + 20
    readonly property real tabsWidth: Array.from(tabs.children).reduce((sum, tab) => sum + tab.implicitWidth, 1)
    readonly property real buttonsWidth: Array.from(buttons.children).reduce((sum, button) => sum + button.width + buttons.spacing, 0)
    // What the line would have to spare without the name. Below zero, one menu takes the place of the buttons.
    readonly property real spare: width - Theme.px(16) - tabsWidth - buttonsWidth - 2 * Theme.margin

    signal screenRequested(int index)
    signal workspaceRequested
    signal presentRequested
    signal preferencesRequested
    signal helpRequested
    signal menuRequested

    // Positioners wait for the first frame, which would have the first screen laid out twice.
    function settle() {
        for (const positioner of [brand, buttons, tabs])
            positioner.forceLayout()
    }

    implicitHeight: tabs.height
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

        readonly property bool focused: Window.activeFocusItem?.parent === tabs

        function focusTab(index: int) {
            tabRepeater.itemAt((index + tabRepeater.count) % tabRepeater.count).forceActiveFocus(Qt.TabFocusReason)
        }

        width: Math.min(bar.tabsWidth, (menu.visible ? menu.x : bar.width) - x)
        x: brand.x + brand.width + Theme.gapTiny

        Accessible.name: qsTr("Screens")
        Accessible.role: Accessible.PageTabList

        Repeater {
            id: tabRepeater

            model: bar.screens

            T.TabButton {
                id: tab

                required property int index
                required property ScreenViewModel modelData

                implicitWidth: implicitContentWidth + 2 * Theme.gap
                checked: index === bar.currentIndex && !bar.covered
                checkable: false
                focusPolicy: activeFocus || (!tabs.focused && index === bar.currentIndex) ? Qt.TabFocus : Qt.NoFocus
                height: bar.lineHeight
                text: modelData.name

                // Orca does not speak a tab's selected state.
                Accessible.description: checked ? qsTr("Current screen") : ""
                Accessible.name: text
                Accessible.role: Accessible.PageTab
                Accessible.selectable: true
                Accessible.selected: checked
                Keys.onEnterPressed: clicked()
                Keys.onLeftPressed: tabs.focusTab(index - 1)
                Keys.onReturnPressed: clicked()
                Keys.onRightPressed: tabs.focusTab(index + 1)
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
                    anchors.bottomMargin: Theme.space(6) + Theme.boldLine
                    anchors.topMargin: 6 + Theme.boldLine
                    clearance: 0
                }
            }
        }
    }

    Button {
        id: menu

        flat: true
        iconName: "menu"
        objectName: "menu"
        text: qsTr("Menu")
        visible: !buttons.visible
        x: bar.width - width - Theme.gapSmall
        y: (bar.lineHeight - height) / 2
        onTriggered: bar.menuRequested()
    }

    Row {
        id: buttons

        spacing: Theme.gapTiny
        visible: bar.spare >= 0
        x: bar.width - width - Theme.gapSmall
        y: (bar.lineHeight - height) / 2

        Button {
            flat: true
            text: qsTr("Workspace")
            onTriggered: bar.workspaceRequested()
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
            text: qsTr("Help")
            onTriggered: bar.helpRequested()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme

Region {
    id: bar

    readonly property var screens: [qsTr("Decide"), qsTr("Cluster")]
    property int currentIndex: 0

    signal screenRequested(int index)
    signal preferencesRequested
    signal keysRequested
    signal aboutRequested

    implicitHeight: Theme.px(24) + 20
    name: qsTr("Top bar")

    Rectangle {
        anchors.fill: parent
        color: Theme.surface
    }

    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.gapSmall
        spacing: Theme.gapTiny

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
            leftPadding: Theme.px(6)
            rightPadding: Theme.px(32)
            size: Theme.titleSize
            strong: true
            text: "Shardwise"
            visible: bar.width > Theme.px(560)
        }

        Row {
            Layout.fillHeight: true
            Layout.fillWidth: true

            Accessible.name: qsTr("Screens")
            Accessible.role: Accessible.PageTabList

            Repeater {
                model: bar.screens

                T.TabButton {
                    id: tab

                    required property int index
                    required property string modelData

                    implicitWidth: implicitContentWidth + 2 * Theme.gap
                    checked: index === bar.currentIndex
                    focusPolicy: Qt.TabFocus
                    height: bar.height
                    text: modelData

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

        Button {
            flat: true
            text: qsTr("Preferences")
            onTriggered: bar.preferencesRequested()
        }

        Button {
            flat: true
            keyHint: bar.width > Theme.px(440) ? "F1" : ""
            text: qsTr("Keys")
            onTriggered: bar.keysRequested()
        }

        Button {
            flat: true
            text: qsTr("About")
            visible: bar.width > Theme.px(380)
            onTriggered: bar.aboutRequested()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls

// The name of an input, with a remark at the right.
RowLayout {
    property alias title: name.text
    property alias remark: aside.text

    width: parent.width

    Label {
        id: name

        strong: true
    }

    Note {
        id: aside

        horizontalAlignment: Text.AlignRight
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}

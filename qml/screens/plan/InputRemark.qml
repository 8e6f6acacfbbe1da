import QtQuick
import QtQuick.Layouts
import Shardwise.Controls

// A sentence among the inputs, hidden while it is empty.
Readout {
    id: remark

    property alias color: words.color

    visible: speech !== ""
    width: parent.width

    Note {
        id: words

        text: remark.speech
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}

import QtQuick
import QtQuick.Layouts

// A paragraph that takes the focus, and shows the same words that it speaks.
Readout {
    id: readout

    property alias color: words.color
    property alias strong: words.strong

    Layout.fillWidth: true

    Prose {
        id: words

        text: readout.speech
        Layout.fillWidth: true
    }
}

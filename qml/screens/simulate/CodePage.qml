import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The run's own code or the same with PyTorch's classes, and the button that saves it.
Item {
    id: page

    required property SimulateViewModel simulate
    readonly property CodeListing code: simulate.code
    readonly property var own: Array.from(code.lines)
    readonly property bool runs: own.length > 0
    property bool wantsClasses: false
    readonly property bool showsClasses: wantsClasses || !runs

    Component.onCompleted: code.watch(page)

    CodeLines {
        code: page.code
        height: (page.runs ? buttons.y : remark.y) - Theme.gapSmall
        lines: page.showsClasses ? Array.from(page.code.classes) : page.own
        lit: page.showsClasses ? [] : Array.from(page.code.litAt(page.simulate.player.step))
        width: page.width
    }

    Note {
        id: remark

        anchors.bottom: parent.bottom
        text: qsTr("This is tensor parallelism for a Llama layer. The other topics have toy numbers, and a script that you can run.")
        visible: !page.runs
        width: page.width
        wrapMode: Text.Wrap
    }

    Flow {
        id: buttons

        anchors.bottom: parent.bottom
        spacing: Theme.gapSmall
        visible: page.runs
        width: page.width

        Button {
            implicitHeight: Theme.px(26)
            horizontalPadding: Theme.gapSmall
            text: qsTr("Save as a script…")
            Accessible.description: qsTr("The script adds the set-up and the toy's numbers, and runs on a CPU.")
            onTriggered: page.code.save()
        }

        Button {
            implicitHeight: Theme.px(26)
            horizontalPadding: Theme.gapSmall
            objectName: "classes"
            text: page.wantsClasses ? qsTr("This run's code") : qsTr("With PyTorch's classes")
            onTriggered: page.wantsClasses = !page.wantsClasses
        }
    }
}

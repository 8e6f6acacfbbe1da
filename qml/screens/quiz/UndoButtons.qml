import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Undo and redo for a screen with modes. A challenge has nothing that can be changed.
Row {
    id: buttons

    required property QuizViewModel viewModel

    spacing: Theme.gapSmall
    visible: viewModel.mode !== QuizViewModel.Challenge

    Button {
        implicitHeight: Theme.px(26)
        iconName: "undo"
        text: qsTr("Undo")
        whyDisabled: buttons.viewModel.canUndo ? "" : qsTr("There is nothing to undo.")
        onTriggered: buttons.viewModel.undo()
    }

    Button {
        implicitHeight: Theme.px(26)
        iconName: "redo"
        text: qsTr("Redo")
        whyDisabled: buttons.viewModel.canRedo ? "" : qsTr("There is nothing to redo.")
        onTriggered: buttons.viewModel.redo()
    }
}

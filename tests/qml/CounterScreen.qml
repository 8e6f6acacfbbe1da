import Shardwise.Controls
import Shardwise.Screens
import Shardwise.Testing
import Shardwise.ViewModels

PlayScreen {
    id: screen

    required property Session session
    required property CounterViewModel viewModel

    onFocusChoices: button.forceActiveFocus()

    Button {
        id: button

        objectName: "count"
        text: `Count ${screen.viewModel.count}`
        onTriggered: ++screen.viewModel.count
    }
}

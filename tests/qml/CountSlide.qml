import Shardwise.Screens
import Shardwise.Testing

Slide {
    required property CounterViewModel viewModel

    title: `${viewModel.count} so far`
}

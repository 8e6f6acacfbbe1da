import Shardwise.Controls
import Shardwise.ViewModels

// What the figures of a diagram share.
Explorable {
    required property Diagram diagram

    description: diagram.description
}

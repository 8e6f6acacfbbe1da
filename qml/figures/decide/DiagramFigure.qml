import Shardwise.Controls
import Shardwise.ViewModels

// The base type of the figures that draw a Diagram.
Explorable {
    required property Diagram diagram

    description: diagram.description
}

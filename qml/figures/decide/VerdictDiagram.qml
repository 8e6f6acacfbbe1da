import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

// Shows the figure that matches the diagram's kind.
ColumnLayout {
    id: figure

    required property Diagram diagram

    OnlyWhile {
        wanted: figure.diagram.kind === Diagram.OneGpu

        SingleGpuFigure { diagram: figure.diagram }
    }

    OnlyWhile {
        wanted: figure.diagram.kind === Diagram.Replicas

        ReplicaFigure { diagram: figure.diagram }
    }

    OnlyWhile {
        wanted: figure.diagram.kind === Diagram.Shards

        ShardFigure { diagram: figure.diagram }
    }

    OnlyWhile {
        wanted: figure.diagram.kind === Diagram.Grid

        RanksFigure { ranks: figure.diagram.ranks }
    }

    OnlyWhile {
        wanted: figure.diagram.kind === Diagram.Shortage

        ShortageFigure { diagram: figure.diagram }
    }
}

import Shardwise.Controls
import Shardwise.Figures

RunFigure {
    id: figure

    implicitHeight: place.height

    Label {
        id: place

        text: `On GPU ${figure.step}`
    }
}

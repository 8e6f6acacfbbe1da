import QtQuick
import QtCharts

// A chart whose plot area fills its parent exactly. Themed items draw the axes and the text instead.
ChartView {
    anchors.fill: parent
    anchors.margins: -20
    animationOptions: ChartView.NoAnimation
    antialiasing: true
    backgroundColor: "transparent"
    enabled: false
    legend.visible: false
    plotArea: Qt.rect(20, 20, Math.max(1, parent?.width ?? 0), Math.max(1, parent?.height ?? 0))
}

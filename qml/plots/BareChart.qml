import QtQuick
import QtCharts

// A chart whose plot area is exactly its parent. Axes and text are left to items that the theme styles.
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

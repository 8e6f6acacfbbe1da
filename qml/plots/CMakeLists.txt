# The one module that imports Qt Charts. Load its files only when a plot is shown.
shardwise_add_qml_module(shardwise_plots
    URI Shardwise.Plots
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Shardwise/Plots
    QML_FILES
        BareChart.qml
        PlotFrame.qml
        ScalingPlot.qml
        StackedBars.qml
        StageMemoryPlot.qml
        TradeOffPlot.qml
        UnitAxis.qml)

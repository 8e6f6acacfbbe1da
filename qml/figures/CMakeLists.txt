shardwise_add_qml_module(shardwise_figures
    URI Shardwise.Figures
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Shardwise/Figures
    QML_FILES
        AxisChips.qml
        CapacityBar.qml
        DiagramFigure.qml
        Dot.qml
        Elision.js
        Glide.qml
        GpuGroup.qml
        GridFigure.qml
        LayoutFigure.qml
        Legend.qml
        LegendEntry.qml
        Link.qml
        Omission.qml
        QuestionCard.qml
        ReplicaFigure.qml
        ShardCell.qml
        ShardFigure.qml
        ShortageFigure.qml
        SingleGpuFigure.qml
        StackedBar.qml
        StrategyGlyph.qml
        Tank.qml
        WalkView.qml)

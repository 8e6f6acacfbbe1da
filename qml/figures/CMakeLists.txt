shardwise_add_qml_module(shardwise_figures
    URI Shardwise.Figures
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Shardwise/Figures
    DEPENDENCIES QtQuick Shardwise.ViewModels
    SOURCES plan/TimelineCanvas.cpp plan/TimelineCanvas.h tensor/HeatMap.cpp tensor/HeatMap.h
    QML_FILES
        AnswerPill.qml
        Arrow.qml
        AxisChips.qml
        CapacityBar.qml
        DiagramFigure.qml
        Dot.qml
        Elision.qml
        FigureHeading.qml
        Glide.qml
        GpuGroup.qml
        GridFigure.qml
        LayoutFigure.qml
        Legend.qml
        LegendEntry.qml
        Link.qml
        LinkCell.qml
        LinkMatrix.qml
        MemoryGrid.qml
        NetworkFigure.qml
        NodeGraph.qml
        Omission.qml
        QuestionCard.qml
        ReplicaFigure.qml
        ShardCell.qml
        ShardFigure.qml
        ShortageFigure.qml
        SingleGpuFigure.qml
        StackedBar.qml
        StepNumber.qml
        StrategyGlyph.qml
        Tank.qml
        Tiling.qml
        WalkList.qml
        WalkView.qml
        plan/RanksFigure.qml
        plan/StepParts.qml
        plan/TimelineFigure.qml
        tensor/CellFace.qml
        tensor/CellGrid.qml
        tensor/CollectiveNode.qml
        tensor/GridTitle.qml
        tensor/PassFigure.qml
        tensor/PassWiring.qml
        tensor/ShardFrame.qml
        tensor/Wires.qml)

target_include_directories(shardwise_figures PRIVATE plan tensor)
target_link_libraries(shardwise_figures PRIVATE shardwise_viewmodels Qt6::Quick)

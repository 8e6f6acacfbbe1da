shardwise_add_qml_module(shardwise_viewmodels
    URI Shardwise.ViewModels
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Shardwise/ViewModels
    DEPENDENCIES QtQml
    SOURCES
        Alarm.cpp Alarm.h
        History.h
        Segment.cpp Segment.h
        cluster/Checklist.cpp cluster/Checklist.h
        cluster/ClusterInput.cpp cluster/ClusterInput.h
        cluster/ClusterViewModel.cpp cluster/ClusterViewModel.h
        cluster/NodeMap.cpp cluster/NodeMap.h
        cluster/SizingViewModel.cpp cluster/SizingViewModel.h
        decide/DecideViewModel.cpp decide/DecideViewModel.h
        decide/DecisionWalk.cpp decide/DecisionWalk.h
        decide/Diagram.cpp decide/Diagram.h
        decide/MemorySummary.cpp decide/MemorySummary.h
        decide/Verdict.cpp decide/Verdict.h
        learn/LearnViewModel.cpp learn/LearnViewModel.h
        learn/LessonPlayer.cpp learn/LessonPlayer.h
        learn/Progress.cpp learn/Progress.h
        learn/SelfCheck.cpp learn/SelfCheck.h
        plan/JobForm.cpp plan/JobForm.h
        plan/LayoutDetail.cpp plan/LayoutDetail.h
        plan/LayoutForm.cpp plan/LayoutForm.h
        plan/PlanExport.cpp plan/PlanExport.h
        plan/PlanSearch.cpp plan/PlanSearch.h
        plan/PlanViewModel.cpp plan/PlanViewModel.h
        plan/Plot.cpp plan/Plot.h
        plan/PlotAxis.cpp plan/PlotAxis.h
        plan/RankRow.cpp plan/RankRow.h
        plan/RankedList.cpp plan/RankedList.h
        plan/Timeline.cpp plan/Timeline.h
        quiz/Asker.cpp quiz/Asker.h
        scenario/ChoiceStrip.cpp scenario/ChoiceStrip.h
        scenario/Scenario.cpp scenario/Scenario.h
        scenario/ScenarioHistory.cpp scenario/ScenarioHistory.h
        scene/Director.cpp scene/Director.h
        scene/Presenter.cpp scene/Presenter.h
        scene/Workspace.cpp scene/Workspace.h
        shell/Announcer.cpp shell/Announcer.h
        shell/Desktop.h
        shell/FigureExport.cpp shell/FigureExport.h
        shell/FilePicker.h
        shell/Preferences.cpp shell/Preferences.h
        shell/Session.cpp shell/Session.h
        tensor/CellTable.cpp tensor/CellTable.h
        tensor/OrderViewModel.cpp tensor/OrderViewModel.h
        tensor/PassPlayer.cpp tensor/PassPlayer.h
        tensor/PassTables.cpp tensor/PassTables.h
        tensor/RingViewModel.cpp tensor/RingViewModel.h
        tensor/ScalingViewModel.cpp tensor/ScalingViewModel.h
        tensor/TensorPass.cpp tensor/TensorPass.h
        tensor/TensorViewModel.cpp tensor/TensorViewModel.h
        walk/Walk.h
        walk/WalkCards.cpp walk/WalkCards.h
        walk/WalkNarrator.cpp walk/WalkNarrator.h
        walk/WalkStepper.cpp walk/WalkStepper.h)

# The generated type registration includes each header by its bare name.
target_include_directories(shardwise_viewmodels PRIVATE . cluster decide learn plan quiz scenario scene shell tensor walk)
target_link_libraries(shardwise_viewmodels PUBLIC shardwise_io Qt6::Gui Qt6::Qml PRIVATE Qt6::Concurrent)
target_precompile_headers(shardwise_viewmodels PRIVATE ${COMMON_HEADERS} <QAbstractListModel> <QFutureWatcher> <QImage>)

shardwise_add_qml_module(shardwise_screens
    URI Shardwise.Screens
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Shardwise/Screens
    QML_FILES
        AboutSheet.qml
        CaptionBar.qml
        ChoicePanel.qml
        DecideView.qml
        GpuCountSheet.qml
        GpuDescriptionSheet.qml
        GpuTypeSheet.qml
        KeysSheet.qml
        Main.qml
        MemoryPanel.qml
        ModelSheet.qml
        PreferencesSheet.qml
        ResultCard.qml
        StrategyGuide.qml
        TopBar.qml
        TranscriptSheet.qml
        VerdictBody.qml
        VerdictFigures.qml)

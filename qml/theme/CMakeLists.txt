set_source_files_properties(CellColors.qml Motion.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
shardwise_add_qml_module(shardwise_theme
    URI Shardwise.Theme
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Shardwise/Theme
    QML_FILES CellColors.qml Motion.qml Theme.qml)

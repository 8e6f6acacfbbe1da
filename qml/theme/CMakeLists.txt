set_source_files_properties(CellColors.qml FigureColors.qml Motion.qml Roles.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
shardwise_add_qml_module(shardwise_theme Theme)

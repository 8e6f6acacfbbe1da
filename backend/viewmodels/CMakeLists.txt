shardwise_add_qml_module(shardwise_viewmodels ViewModels DEPENDENCIES QtQml)
target_link_libraries(shardwise_viewmodels PUBLIC shardwise_scenes Qt6::Gui Qt6::Qml PRIVATE Qt6::Concurrent)

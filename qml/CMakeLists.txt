add_subdirectory(theme)
add_subdirectory(controls)
add_subdirectory(figures)
add_subdirectory(plots)
add_subdirectory(screens)

# Link this to get every module, in the program and in the tests alike.
add_library(shardwise_qml INTERFACE)
target_sources(shardwise_qml INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/ImportPlugins.cpp)
target_link_libraries(shardwise_qml INTERFACE
    Qt6::Quick
    shardwise_viewmodels
    shardwise_viewmodelsplugin
    shardwise_themeplugin
    shardwise_controlsplugin
    shardwise_figuresplugin
    shardwise_plotsplugin
    shardwise_screensplugin)

add_subdirectory(theme)
add_subdirectory(controls)
add_subdirectory(figures)
add_subdirectory(plots)
add_subdirectory(screens)

# Link this to get every module, in the program and in the tests alike.
add_library(shardwise_qml INTERFACE)
target_sources(shardwise_qml INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/Modules.cpp)
target_link_libraries(shardwise_qml INTERFACE
    Qt6::Quick
    shardwise_screens
    shardwise_plots
    shardwise_figures
    shardwise_controls
    shardwise_theme
    shardwise_viewmodels)

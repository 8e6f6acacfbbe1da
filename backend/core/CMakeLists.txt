shardwise_add_layer(shardwise_core)
target_include_directories(shardwise_core PUBLIC ${PROJECT_SOURCE_DIR}/backend)
target_link_libraries(shardwise_core PRIVATE Eigen3::Eigen)

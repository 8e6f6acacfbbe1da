shardwise_add_layer(shardwise_core)
target_include_directories(shardwise_core PUBLIC ${PROJECT_SOURCE_DIR}/backend)
target_link_libraries(shardwise_core PRIVATE Eigen3::Eigen)

include(CheckedRuns.cmake)
shardwise_write_checked_runs(${PROJECT_SOURCE_DIR}/resources/accuracy.json generated/CheckedRuns.inc)
target_include_directories(shardwise_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

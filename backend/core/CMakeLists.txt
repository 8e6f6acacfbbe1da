shardwise_add_layer(shardwise_core)
target_include_directories(shardwise_core PUBLIC ..)
find_package(Threads REQUIRED)
target_link_libraries(shardwise_core PRIVATE Eigen3::Eigen Threads::Threads)

include(CheckedRuns.cmake)
shardwise_write_checked_runs(${CMAKE_CURRENT_SOURCE_DIR}/../../resources/accuracy.json generated/CheckedRuns.inc)
target_include_directories(shardwise_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

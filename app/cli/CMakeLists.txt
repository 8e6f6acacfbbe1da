# What both programs share of a command line.
add_library(shardwise_arguments STATIC Arguments.cpp)
target_include_directories(shardwise_arguments PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_compile_definitions(shardwise_arguments PRIVATE SHARDWISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(shardwise_arguments PUBLIC shardwise_io)

shardwise_find(sources *.cpp)
list(REMOVE_ITEM sources Arguments.cpp main.cpp)
add_library(shardwise_commands STATIC ${sources})
target_link_libraries(shardwise_commands PUBLIC shardwise_arguments)
shardwise_share_headers(shardwise_arguments shardwise_commands)

add_executable(shardwise-cli main.cpp)
target_link_libraries(shardwise-cli PRIVATE shardwise_commands)
shardwise_share_headers(shardwise-cli)
install(TARGETS shardwise-cli)

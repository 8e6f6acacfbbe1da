# What both programs share of a command line.
add_library(shardwise_arguments STATIC Arguments.cpp)
target_include_directories(shardwise_arguments PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_compile_definitions(shardwise_arguments PRIVATE SHARDWISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(shardwise_arguments PUBLIC shardwise_io)

add_executable(shardwise-cli
    main.cpp
    ClusterCommand.cpp
    Command.cpp
    DecideCommand.cpp
    EstimateCommand.cpp
    ScenarioOptions.cpp
    ModelCommand.cpp
    PlanCommand.cpp
    PlanOptions.cpp
    ProgressLine.cpp
    SizeCommand.cpp
    TensorCommand.cpp)
target_link_libraries(shardwise-cli PRIVATE shardwise_arguments)
target_precompile_headers(shardwise-cli PRIVATE ${COMMON_HEADERS})
install(TARGETS shardwise-cli)

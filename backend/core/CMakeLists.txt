add_library(shardwise_core STATIC
    cluster/Cluster.cpp
    cluster/FullMesh.cpp
    cluster/Hardware.cpp
    cluster/Network.cpp
    cluster/NodeTopology.cpp
    cluster/NodeTree.cpp
    cost/Collectives.cpp
    cost/LayerScaling.cpp
    cost/Layout.cpp
    cost/ModelState.cpp
    cost/StepTime.cpp
    decision/Decide.cpp
    decision/Sizing.cpp
    learn/Exercises.cpp
    model/Model.cpp
    model/Parameters.cpp
    model/TypicalShape.cpp
    tensor/Derivation.cpp
    tensor/Grid.cpp
    tensor/Ring.cpp
    tensor/ShardedPass.cpp
    tensor/TensorQuiz.cpp
    tensor/TensorSetup.cpp)
target_include_directories(shardwise_core PUBLIC ${PROJECT_SOURCE_DIR}/backend)
target_link_libraries(shardwise_core PRIVATE Eigen3::Eigen)

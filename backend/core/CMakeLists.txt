add_library(shardwise_core STATIC
    InputError.cpp
    cluster/Cluster.cpp
    cluster/FullMesh.cpp
    cluster/Hardware.cpp
    cluster/Network.cpp
    cluster/NodeTopology.cpp
    cluster/NodeTree.cpp
    cost/Accuracy.cpp
    cost/BlockMemory.cpp
    cost/BlockTime.cpp
    cost/Collectives.cpp
    cost/CostModel.cpp
    cost/LayerScaling.cpp
    cost/Layout.cpp
    cost/ModelState.cpp
    cost/Schedule.cpp
    decision/Decide.cpp
    decision/Sizing.cpp
    learn/Exercises.cpp
    model/Model.cpp
    model/Parameters.cpp
    model/TypicalShape.cpp
    plan/LayoutSpace.cpp
    plan/PlanInputs.cpp
    plan/Search.cpp
    plan/Validity.cpp
    plan/WhatIf.cpp
    tensor/Derivation.cpp
    tensor/Grid.cpp
    tensor/Ring.cpp
    tensor/ShardedPass.cpp
    tensor/TensorQuiz.cpp
    tensor/TensorSetup.cpp)
target_include_directories(shardwise_core PUBLIC ${PROJECT_SOURCE_DIR}/backend)
target_link_libraries(shardwise_core PRIVATE Eigen3::Eigen)

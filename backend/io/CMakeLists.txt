add_library(shardwise_io STATIC
    ClusterReport.cpp
    ConfigFields.cpp
    GpuCatalogue.cpp
    GpuNames.cpp
    JsonReport.cpp
    JsonText.cpp
    ModelConfig.cpp
    ModelFamily.cpp
    ModelSource.cpp
    TensorReport.cpp
    TextFile.cpp
    TypedText.cpp
    cluster/AmdTopology.cpp
    cluster/ClusterPresets.cpp
    cluster/ClusterSource.cpp
    cluster/Fabric.cpp
    cluster/GpuList.cpp
    cluster/HostList.cpp
    cluster/Interfaces.cpp
    cluster/LinkMatrix.cpp
    cluster/MatrixCells.cpp
    cluster/MatrixRows.cpp
    cluster/NcclXml.cpp
    cluster/Paste.cpp
    cluster/Ports.cpp
    cluster/SlurmTopology.cpp
    export/DeepSpeed.cpp
    export/Export.cpp
    export/Megatron.cpp
    export/MegatronModel.cpp
    export/Recipe.cpp
    export/Torchtitan.cpp
    learn/ExerciseSheet.cpp
    learn/Facts.cpp
    learn/LessonFile.cpp
    plan/PlanKeys.cpp
    plan/PlanReport.cpp
    scene/JsonFields.cpp
    scene/PlanJson.cpp
    scene/SceneJson.cpp
    scene/WorkspaceFile.cpp)
target_link_libraries(shardwise_io PUBLIC shardwise_text)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB cluster_presets CONFIGURE_DEPENDS ${resources}/clusters/*.txt)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.json)
qt_add_resources(shardwise_io catalogues
    PREFIX /catalogues
    BASE ${resources}
    FILES ${cluster_presets} ${lessons} ${resources}/clusters.json ${resources}/families.json ${resources}/gpus.json ${resources}/models.json)
target_precompile_headers(shardwise_io PRIVATE ${COMMON_HEADERS})

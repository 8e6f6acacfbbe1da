add_library(shardwise_io STATIC
    ConfigFields.cpp
    GpuCatalogue.cpp
    JsonReport.cpp
    JsonText.cpp
    ModelConfig.cpp
    ModelFamily.cpp
    ModelSource.cpp
    TextFile.cpp
    TypedText.cpp)
target_link_libraries(shardwise_io PUBLIC shardwise_text)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(shardwise_io catalogues
    PREFIX /catalogues
    BASE ${resources}
    FILES ${resources}/families.json ${resources}/gpus.json ${resources}/models.json)

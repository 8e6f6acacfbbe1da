shardwise_add_layer(shardwise_io)
shardwise_share_headers(shardwise_io)
target_link_libraries(shardwise_io PUBLIC shardwise_text Qt6::Network)
target_link_libraries(shardwise_io PRIVATE tomlplusplus::tomlplusplus)
# Its target has had a namespace since 0.8.
target_link_libraries(shardwise_io PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
if(NOT MSVC)
    # Those two parsers report errors by throwing.
    set_source_files_properties(cluster/SlurmYaml.cpp run/Keys.cpp PROPERTIES COMPILE_OPTIONS -fexceptions SKIP_PRECOMPILE_HEADERS ON)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB cluster_presets CONFIGURE_DEPENDS ${resources}/clusters/*.txt)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.json)
file(GLOB puzzles CONFIGURE_DEPENDS ${resources}/puzzles/*.json)
file(GLOB code CONFIGURE_DEPENDS ${resources}/code/*)
file(GLOB launch_files CONFIGURE_DEPENDS ${resources}/launch/*.in ${resources}/launch/*.py)
qt_add_resources(shardwise_io catalogues
    PREFIX /catalogues
    BASE ${resources}
    FILES ${cluster_presets} ${lessons} ${puzzles} ${code} ${launch_files}
          ${resources}/clusters.json ${resources}/families.json ${resources}/frameworks.json
          ${resources}/gpus.json ${resources}/models.json ${resources}/serving-accuracy.json
          ${resources}/lecture.shardwise ${resources}/handout.html ${resources}/homework.js)

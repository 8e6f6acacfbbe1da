# moc's output and the type registration instantiate the same templates for every type, so they are compiled as one.
function(shardwise_join_generated_code target)
    set(prefix ${CMAKE_CURRENT_BINARY_DIR}/${target})
    set(parts ${prefix}_autogen/mocs_compilation.cpp ${prefix}_qmltyperegistrations.cpp)
    set_source_files_properties(${parts} PROPERTIES GENERATED ON HEADER_FILE_ONLY ON)
    list(TRANSFORM parts REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
    string(CONCAT includes ${includes})
    file(CONFIGURE OUTPUT ${prefix}_generated.cpp CONTENT "${includes}")
    target_sources(${target} PRIVATE ${prefix}_generated.cpp)
    set_source_files_properties(${prefix}_generated.cpp PROPERTIES OBJECT_DEPENDS ${prefix}_qmltyperegistrations.cpp)
endfunction()

# A static QML module of the QML and C++ in this folder. qml/Modules.cpp lists it, and .ci/lint-qml lints it.
function(shardwise_add_qml_module target name)
    shardwise_find(qml_files *.qml)
    shardwise_find(sources *.cpp *.h)
    # Subfolders only sort the sources. In the module all files are neighbours, and need no import.
    foreach(file ${qml_files})
        cmake_path(GET file FILENAME alias)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
    endforeach()
    qt_add_library(${target} STATIC)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        # The QML only lays out, so compiling it to C++ would buy nothing but build time.
        QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    qt_add_qml_module(${target}
        URI Shardwise.${name}
        VERSION 1.0
        RESOURCE_PREFIX /qt/qml
        OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Shardwise/${name}
        NO_LINT
        NO_PLUGIN
        QML_FILES ${qml_files}
        SOURCES ${sources}
        ${ARGN})
    # Grouping would leave each file of compiled QML by itself.
    if(NOT qml_files)
        shardwise_group_by_folder(${target} ${sources})
    endif()
    if(sources)
        shardwise_join_generated_code(${target})
    endif()
    # The generated type registration includes each header by its bare name.
    list(TRANSFORM sources REPLACE "[^/]+$" ".")
    target_include_directories(${target} PRIVATE ${sources})
    shardwise_share_headers(${target} ${target}_qmlcache)
endfunction()

# Only their headers. With a link, the module's QML would wait until they are compiled. shardwise_qml links both.
function(shardwise_use_view_models target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/backend)
    target_link_libraries(${target} PRIVATE Qt6::Quick)
endfunction()

# Those of the targets that exist use the one precompiled header.
function(shardwise_share_headers)
    foreach(target ${ARGN})
        if(TARGET ${target})
            target_precompile_headers(${target} REUSE_FROM shardwise_headers)
        endif()
    endforeach()
endfunction()

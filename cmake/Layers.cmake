# The files of this folder and its subfolders that match the patterns.
function(shardwise_find variable)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# A whole layer is a third less work than its folders one by one, but it takes one core and up to 2.5 GiB.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
cmake_host_system_information(RESULT mebibytes QUERY TOTAL_PHYSICAL_MEMORY)
set(by_folder OFF)
if(cores GREATER 4 OR mebibytes LESS 12000)
    set(by_folder ON)
endif()
option(SHARDWISE_UNITY_BY_FOLDER "Compile each folder of a layer by itself, so that a change rebuilds less" ${by_folder})

# Folders of only a few files go together.
function(shardwise_group_by_folder target)
    if(NOT SHARDWISE_UNITY_BY_FOLDER)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(file ${ARGN})
        cmake_path(GET file PARENT_PATH group)
        set(neighbours ${ARGN})
        list(FILTER neighbours INCLUDE REGEX "^${group}/.*cpp$")
        list(LENGTH neighbours count)
        if(count LESS 5)
            set(group rest)
        endif()
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# A static library of the C++ in this folder.
function(shardwise_add_layer target)
    shardwise_find(sources *.cpp)
    add_library(${target} STATIC ${sources})
    shardwise_group_by_folder(${target} ${sources})
endfunction()

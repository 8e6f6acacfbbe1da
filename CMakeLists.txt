cmake_minimum_required(VERSION 3.25)
project(Shardwise
    VERSION 0.1.0
    DESCRIPTION "Learn, teach and plan how a large model is split across GPUs"
    LANGUAGES CXX)

include(GNUInstallDirs)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these, ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Qml Quick Widgets LinguistTools)
if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # A designated initializer may leave a member at its default.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH)

# Half of a file's compile time would go on these. .ci/lint-cpp precompiles them for clang-tidy too.
set(COMMON_HEADERS <QCoreApplication> <QJsonArray> <QJsonObject> <QRegularExpression> <QUrl> <QVariant>
    <algorithm> <expected> <functional> <map> <set>)

# A static QML module. Its plugin target, <target>plugin, is what a program links. .ci/lint-qml lints it.
function(shardwise_add_qml_module target)
    # Subfolders only sort the sources. In the module all files are neighbours, and need no import.
    cmake_parse_arguments(module "" "" "QML_FILES;SOURCES" ${ARGN})
    foreach(file ${module_QML_FILES})
        get_filename_component(name ${file} NAME)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
    endforeach()
    qt_add_library(${target} STATIC)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        # The QML only lays out, so compiling it to C++ would buy nothing but build time.
        QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    qt_add_qml_module(${target} VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_LINT ${ARGN})

    # Each QML file becomes a small C++ file that spends nearly all its time on Qt's headers.
    if(module_QML_FILES)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
        if(module_SOURCES)
            set_source_files_properties(${module_SOURCES} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endif()
endfunction()

add_subdirectory(backend/core)
add_subdirectory(backend/text)
add_subdirectory(backend/io)
add_subdirectory(backend/viewmodels)
add_subdirectory(qml)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

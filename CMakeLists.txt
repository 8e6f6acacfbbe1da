cmake_minimum_required(VERSION 3.25)
project(Shardwise
    VERSION 0.3.0
    DESCRIPTION "Learn, teach and plan how a large model is split across GPUs"
    LANGUAGES CXX)

if(APPLE)
    enable_language(OBJCXX)
endif()
include(GNUInstallDirs)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Under -fPIC, GCC otherwise inlines no function that has external linkage.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# moc reads only headers, so a target need not wait for the libraries that it links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# It would spend most of its time on the standard library's headers, and needs nothing from them.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/include/(.*/)?c\\+\\+/")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these, ccache passes over every file that uses a precompiled header, reads each new one twice,
    # and hashes that large header again for each file.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 CCACHE_INODECACHE=1 ${CCACHE})
endif()

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Network Qml Quick Widgets LinguistTools)
find_package(yaml-cpp REQUIRED)
find_package(tomlplusplus 3 REQUIRED)
if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj /Zc:preprocessor)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
else()
    # A designated initializer may leave a member at its default.
    add_compile_options(-pipe -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()
# GCC otherwise stops to collect its garbage from 128 MiB on, and finds little.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>")
if(UNIX)
    # For the programs too, or they could not share the libraries' precompiled header.
    add_compile_options(-fPIC)
endif()
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH)

# A file spends most of its compile time on headers and their templates, so the files of a layer are compiled as one.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of a layer as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(cmake/Layers.cmake)
include(cmake/QmlModules.cmake)

if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O2>)
endif()
add_subdirectory(backend/core)

# The time of a search goes on the core, and that of the window on Qt. Between them, more optimisation only slows the build.
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O1>)
    # Errors are values here, as in Qt. The code that unwinds would be an eighth of the build.
    add_compile_options(-fno-exceptions)
endif()
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(shardwise_headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
target_link_libraries(shardwise_headers PRIVATE Qt6::Core)
target_precompile_headers(shardwise_headers PRIVATE <QAbstractListModel> <QCoreApplication> <QDir> <QFutureWatcher> <QJsonArray>
    <QJsonObject> <QRegularExpression> <QThreadPool> <QUrl> <QVariant> <any> <expected> <ranges> <set> <span>)

# Ninja starts on them in this order, so the largest come first.
add_subdirectory(backend/viewmodels)
add_subdirectory(backend/io)
add_subdirectory(backend/text)
add_subdirectory(backend/scenes)
add_subdirectory(qml)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

# The core alone, without Qt, for compilers that cannot build the rest here.
cmake_minimum_required(VERSION 3.25)
project(ShardwiseCore LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_package(Eigen3 REQUIRED NO_MODULE)
include(../../cmake/Layers.cmake)
add_subdirectory(../../backend/core core)

add_executable(answers answers.cpp)
target_link_libraries(answers PRIVATE shardwise_core)

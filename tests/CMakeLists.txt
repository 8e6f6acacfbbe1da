find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)

# Tests spell their data as plain literals.
get_directory_property(definitions COMPILE_DEFINITIONS)
list(REMOVE_ITEM definitions QT_NO_CAST_FROM_ASCII)
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "${definitions}")

add_library(shardwise_test_support STATIC support/Pastes.cpp support/Samples.cpp)
target_include_directories(shardwise_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(shardwise_test_support PUBLIC
    FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    WINDOW_PROGRAM="$<TARGET_FILE:shardwise>"
    CLI_PROGRAM="$<TARGET_FILE:shardwise-cli>")
target_link_libraries(shardwise_test_support PUBLIC shardwise_io Qt6::Test)

# shardwise_add_test(folder/Name LIBRARY...) builds folder/NameTest.cpp.
function(shardwise_add_test path)
    get_filename_component(name ${path} NAME)
    add_executable(${name}Test ${path}Test.cpp)
    target_link_libraries(${name}Test PRIVATE shardwise_test_support ${ARGN})
    # Tests that link the same libraries share the first one's precompiled headers.
    string(MAKE_C_IDENTIFIER "first_${ARGN}" first)
    if(${first})
        target_precompile_headers(${name}Test REUSE_FROM ${${first}})
    elseif(NOT path MATCHES "^e2e/")
        target_precompile_headers(${name}Test PRIVATE ${COMMON_HEADERS} <QTest>)
        set(${first} ${name}Test PARENT_SCOPE)
    endif()
    add_test(NAME ${path} COMMAND ${name}Test)
endfunction()

shardwise_add_test(core/Cluster)
shardwise_add_test(core/Cost)
shardwise_add_test(core/Decide)
shardwise_add_test(core/Estimate)
shardwise_add_test(core/Search)
shardwise_add_test(core/Tensor)
shardwise_add_test(text/Languages)
shardwise_add_test(text/Wording)
shardwise_add_test(io/ClusterReaders)
shardwise_add_test(io/Export)
shardwise_add_test(io/ModelConfig)
shardwise_add_test(io/TypedInput)
shardwise_add_test(viewmodels/DecideViewModel shardwise_viewmodels)
shardwise_add_test(viewmodels/Learn shardwise_viewmodels)
shardwise_add_test(viewmodels/PassPlayer shardwise_viewmodels)
shardwise_add_test(viewmodels/Plan shardwise_viewmodels)
shardwise_add_test(viewmodels/Shell shardwise_viewmodels)
shardwise_add_test(viewmodels/TensorViewModel shardwise_viewmodels)
shardwise_add_test(viewmodels/WalkStepper shardwise_viewmodels)
shardwise_add_test(viewmodels/Workspace shardwise_viewmodels)
add_subdirectory(qml)
shardwise_add_test(e2e/CommandLine Qt6::Gui)
add_subdirectory(fuzz)

if(LINUX)
    add_library(shardwise_virtual_desktop STATIC support/VirtualDesktop.cpp)
    target_link_libraries(shardwise_virtual_desktop PUBLIC shardwise_test_support)

    shardwise_add_test(e2e/Portal shardwise_virtual_desktop shardwise_platform Qt6::DBus)
    shardwise_add_test(e2e/Orca shardwise_virtual_desktop)
    shardwise_add_test(e2e/Tree shardwise_virtual_desktop)
    # CTest hides the output of a test that passes, and the reason for a skip with it.
    set_tests_properties(e2e/Orca e2e/Portal e2e/Tree PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   :" RUN_SERIAL ON)
    add_subdirectory(benchmarks)
endif()

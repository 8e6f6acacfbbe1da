find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)

if(NOT MSVC)
    add_compile_options(-fexceptions)
endif()

# Tests spell their data as plain literals.
get_directory_property(definitions COMPILE_DEFINITIONS)
list(REMOVE_ITEM definitions QT_NO_CAST_FROM_ASCII)
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "${definitions}")

add_library(shardwise_test_support STATIC support/Classroom.cpp support/Pastes.cpp support/RandomJobs.cpp support/Samples.cpp)
target_include_directories(shardwise_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(shardwise_test_support PUBLIC
    FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    WINDOW_PROGRAM="$<TARGET_FILE:shardwise>"
    CLI_PROGRAM="$<TARGET_FILE:shardwise-cli>")
target_link_libraries(shardwise_test_support PUBLIC shardwise_io Qt6::Test)

add_library(shardwise_fit STATIC fit/Fit.cpp fit/Runs.cpp fit/ServingFit.cpp)
target_link_libraries(shardwise_fit PUBLIC shardwise_test_support)
add_executable(shardwise-fit fit/main.cpp)
target_link_libraries(shardwise-fit PRIVATE shardwise_fit)

# The test classes of a folder share a program, so that they are compiled as one. Each runs as a test of its own.
function(shardwise_add_suites folder)
    shardwise_find(sources ${folder}/*Test.cpp)
    add_executable(${folder}-tests ${sources} support/RunSuite.cpp)
    target_link_libraries(${folder}-tests PRIVATE shardwise_test_support ${ARGN})
    # GCC takes each file that is compiled in this way for a header.
    target_compile_options(${folder}-tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    foreach(source ${sources})
        cmake_path(GET source STEM class)
        string(REGEX REPLACE "Test.cpp$" "" name ${source})
        add_test(NAME ${name} COMMAND ${folder}-tests ${class})
    endforeach()
endfunction()

# shardwise_add_test(e2e/Name LIBRARY...) builds e2e/NameTest.cpp as a program of its own.
function(shardwise_add_test path)
    get_filename_component(name ${path} NAME)
    add_executable(${name}Test ${path}Test.cpp)
    set_target_properties(${name}Test PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name}Test PRIVATE shardwise_test_support ${ARGN})
    add_test(NAME ${path} COMMAND ${name}Test)
endfunction()

shardwise_add_suites(viewmodels shardwise_viewmodels)
shardwise_add_suites(core shardwise_fit)
shardwise_add_suites(io)
shardwise_add_suites(text shardwise_viewmodels)
add_subdirectory(qml)
shardwise_add_test(e2e/CommandLine)
add_executable(extended-cli e2e/ExtendedCli.cpp)
set_target_properties(extended-cli PROPERTIES OUTPUT_NAME shardwise-cli)
target_link_libraries(extended-cli PRIVATE shardwise_commands shardwise_test_support)
shardwise_add_test(e2e/Extended)
set_source_files_properties(e2e/ExtendedTest.cpp PROPERTIES COMPILE_DEFINITIONS EXTENDED_PROGRAM="$<TARGET_FILE:extended-cli>")
add_dependencies(ExtendedTest extended-cli)
shardwise_add_test(e2e/NothingLost shardwise_viewmodels)
shardwise_add_test(e2e/FileOpen shardwise_platform)
shardwise_add_test(e2e/WindowStart Qt6::Gui)
shardwise_add_test(e2e/NewerQt shardwise_platform shardwise_qml Qt6::Quick)
set_tests_properties(e2e/NewerQt PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen SKIP_REGULAR_EXPRESSION "SKIP   :")
add_subdirectory(fuzz)
# For tests/code/run.
add_executable(write-scripts code/WriteScripts.cpp)
target_link_libraries(write-scripts PRIVATE shardwise_viewmodels)

if(LINUX)
    add_library(shardwise_virtual_desktop STATIC support/VirtualDesktop.cpp)
    target_link_libraries(shardwise_virtual_desktop PUBLIC shardwise_test_support)

    add_test(NAME e2e/dependencies COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/dependencies-test.sh)
    shardwise_add_test(e2e/Portal shardwise_virtual_desktop shardwise_platform Qt6::DBus)
    shardwise_add_test(e2e/Orca shardwise_virtual_desktop)
    shardwise_add_test(e2e/Tree shardwise_virtual_desktop)
    if(NOT QT_FEATURE_accessibility_atspi_bridge)
        message(WARNING "This Qt has no AT-SPI bridge, so no screen reader can read the window.")
        set_tests_properties(e2e/Orca e2e/Tree PROPERTIES DISABLED ON)
    endif()
    # CTest hides the output of a test that passes, and the reason for a skip with it.
    set_tests_properties(e2e/Orca e2e/Portal e2e/Tree PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   :" RESOURCE_LOCK desktop)
    # The window and Orca each need a core, or speech comes late.
    set_tests_properties(e2e/Orca PROPERTIES PROCESSORS 2 COST 2000)
    add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
endif()

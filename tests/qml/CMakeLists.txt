set(suites build cluster component deck extended firstSight homework items keys languages largeText layout learn motion newScreen ownRun plan present reach serve simulate storm tensor tensorView text theme transformer)
list(TRANSFORM suites REPLACE "(.+)" "tst_\\1.qml" OUTPUT_VARIABLE files)

# A module, so that qmllint checks the tests too. They run from the source folder.
qt_add_executable(QuickTest main.cpp)
qt_add_qml_module(QuickTest
    URI Shardwise.Testing
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Shardwise/Testing
    NO_CACHEGEN
    NO_IMPORT_SCAN
    NO_LINT
    DEPENDENCIES Shardwise.ViewModels
    SOURCES Counter.h Extended.h Items.h TestSession.h
    QML_FILES CounterScreen.qml CountSlide.qml LayoutTestCase.qml RelayFigure.qml StrictTestCase.qml TourTestCase.qml ${files})
target_include_directories(QuickTest PRIVATE .)
target_link_libraries(QuickTest PRIVATE shardwise_qml shardwise_test_support Qt6::QuickTest Qt6::Widgets)

foreach(name ${suites})
    add_test(NAME qml/${name} COMMAND QuickTest -input ${CMAKE_CURRENT_SOURCE_DIR}/tst_${name}.qml)
    set_tests_properties(qml/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endforeach()
# The longest, so it starts first.
set_tests_properties(qml/storm PROPERTIES COST 1000 TIMEOUT 3000)

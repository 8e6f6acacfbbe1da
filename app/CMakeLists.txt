add_subdirectory(cli)

add_library(shardwise_platform STATIC
    platform/DesktopWatcher.h
    platform/FileOpenWatcher.cpp
    platform/FocusEcho.cpp
    platform/StyleHintsWatcher.cpp
    platform/WidgetFilePicker.cpp)
set_target_properties(shardwise_platform PROPERTIES AUTOMOC ON)
target_include_directories(shardwise_platform PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(shardwise_platform PUBLIC shardwise_viewmodels PRIVATE Qt6::Widgets)
if(LINUX)
    target_sources(shardwise_platform PRIVATE platform/DBusScreenSaver.cpp platform/PortalWatcher.cpp)
    target_link_libraries(shardwise_platform PRIVATE Qt6::DBus)
elseif(APPLE)
    target_sources(shardwise_platform PRIVATE platform/MacLessMotion.mm platform/NoScreenSaver.cpp)
    target_link_libraries(shardwise_platform PRIVATE "-framework AppKit")
else()
    target_sources(shardwise_platform PRIVATE platform/NoScreenSaver.cpp platform/WindowsLessMotion.cpp)
endif()
# The systems' own headers define names that Qt's code uses too.
set_source_files_properties(platform/MacLessMotion.mm platform/WindowsLessMotion.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

# Apart from the program, these compile without waiting for the QML modules.
add_library(shardwise_main OBJECT
    main.cpp
    Preload.cpp
    Screenshot.cpp
    SlideExport.cpp
    WindowOptions.cpp)
target_include_directories(shardwise_main PRIVATE ${PROJECT_SOURCE_DIR}/qml/screens)
target_link_libraries(shardwise_main PUBLIC shardwise_arguments shardwise_platform Qt6::Quick Qt6::Widgets)

qt_add_executable(shardwise WIN32 MACOSX_BUNDLE)
qt_add_resources(shardwise icon
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/shardwise.png)
target_link_libraries(shardwise PRIVATE shardwise_main shardwise_qml)
shardwise_share_headers(shardwise_platform shardwise_main shardwise)
install(TARGETS shardwise BUNDLE DESTINATION .)

if(WIN32)
    target_sources(shardwise PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/shardwise.rc)
elseif(APPLE)
    set(icon ${PROJECT_SOURCE_DIR}/packaging/macos/shardwise.icns)
    target_sources(shardwise PRIVATE ${icon})
    set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(shardwise PROPERTIES
        MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
endif()
if(NOT LINUX)
    # Copies Qt's libraries, plugins and QML modules into the install. The imports are looked for in the sources.
    set_target_properties(shardwise PROPERTIES QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml)
    qt_import_qml_plugins(shardwise)
    qt_generate_deploy_qml_app_script(TARGET shardwise OUTPUT_SCRIPT deploy)
    install(SCRIPT ${deploy})
endif()

install(FILES shardwise.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ../resources/shardwise.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../resources/shardwise.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/shardwise RENAME copyright)

# dpkg-shlibdeps finds linked libraries, but no QML module, plugin or font.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS debian-packages.txt)
file(STRINGS debian-packages.txt run_packages REGEX "^[^# ]+ +run ")
list(TRANSFORM run_packages REPLACE " .*" "")
list(JOIN run_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_PACKAGE_NAME shardwise)
set(CPACK_PACKAGE_CONTACT "The Shardwise developers")
set(CPACK_PACKAGE_DESCRIPTION
    "Shardwise takes a model and a set of GPUs to a parallelism strategy, with its\nmemory, overhead and diagram. It works by keyboard and with a screen reader.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS orca)
include(CPack)

shardwise_add_layer(shardwise_text)
shardwise_share_headers(shardwise_text)
target_link_libraries(shardwise_text PUBLIC shardwise_core Qt6::Core)

# English needs a catalogue too, for its plural forms.
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(shardwise_text
    TS_FILES ${languages}
    QM_FILES_OUTPUT_VARIABLE catalogues
    OPTIONS -silent)
qt_add_resources(shardwise_text translations
    PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogues})

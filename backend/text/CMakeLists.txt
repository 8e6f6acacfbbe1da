add_library(shardwise_text STATIC
    CellText.cpp
    ClusterText.cpp
    DocumentErrorText.cpp
    ErrorText.cpp
    ExerciseText.cpp
    FigureText.cpp
    Format.cpp
    Language.cpp
    LearnText.cpp
    PassText.cpp
    PasteErrorText.cpp
    PathText.cpp
    ScalingText.cpp
    ScenarioText.cpp
    SizingText.cpp
    TensorQuizText.cpp
    TrialText.cpp
    VerdictText.cpp
    WalkText.cpp
    plan/EstimateText.cpp
    plan/FormulaText.cpp
    plan/LayoutErrorText.cpp
    plan/LayoutText.cpp
    plan/PlanText.cpp)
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
target_precompile_headers(shardwise_text PRIVATE ${COMMON_HEADERS})

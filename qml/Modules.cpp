// Names each module's generated registration, so that the linker keeps it. Plugins would do the same, and
// add a tenth to the time of a first build.

#include <QtGlobal>

#include <array>

// NOLINTBEGIN(readability-identifier-naming)
void qml_register_types_Shardwise_Controls();
void qml_register_types_Shardwise_Figures();
void qml_register_types_Shardwise_Plots();
void qml_register_types_Shardwise_Screens();
void qml_register_types_Shardwise_Theme();
void qml_register_types_Shardwise_ViewModels();
// NOLINTEND(readability-identifier-naming)

namespace shardwise {

Q_DECL_EXPORT extern const std::array qmlModules{
    &qml_register_types_Shardwise_Controls, &qml_register_types_Shardwise_Figures,
    &qml_register_types_Shardwise_Plots,    &qml_register_types_Shardwise_Screens,
    &qml_register_types_Shardwise_Theme,    &qml_register_types_Shardwise_ViewModels};

} // namespace shardwise

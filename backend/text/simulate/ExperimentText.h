#pragma once

#include "core/simulate/Experiment.h"

#include <QStringList>

namespace shardwise::text {

[[nodiscard]] QString topicName(sim::Topic topic);
[[nodiscard]] QString knobName(sim::Knob knob);
/// Empty for a count or a flag.
[[nodiscard]] QStringList knobChoices(sim::Knob knob);
/// What its name leaves out. Often empty.
[[nodiscard]] QString knobHint(sim::Knob knob);

/// "ZeRO-3 on 4 GPUs".
[[nodiscard]] QString experimentTitle(const sim::Experiment& experiment);
/// What to look out for, in a few words.
[[nodiscard]] QString experimentRemark(const sim::Experiment& experiment);

} // namespace shardwise::text

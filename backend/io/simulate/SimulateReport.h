#pragma once

#include "core/simulate/CollectiveRun.h"
#include "core/simulate/ExpertsRun.h"
#include "core/simulate/RingAttention.h"
#include "core/simulate/StepRun.h"
#include "io/Words.h"

#include <QJsonObject>

namespace shardwise::io {

[[nodiscard]] Words<sim::Action> collectiveWords();

[[nodiscard]] QJsonObject toJson(const sim::CollectiveRun& run);
[[nodiscard]] QJsonObject toJson(const sim::StepRun& run);
[[nodiscard]] QJsonObject toJson(const sim::RingAttentionRun& run);
[[nodiscard]] QJsonObject toJson(const sim::ExpertsRun& run);

} // namespace shardwise::io

#pragma once

#include "core/plan/PlanInputs.h"
#include "core/serve/Workload.h"
#include "io/settings/SettingTable.h"

namespace shardwise::io {

/// What a user may tell of their run, beside the model and the GPUs.
struct RunValues {
    PlanInputs inputs;
    Workload workload;
    std::optional<double> stepSeconds;
    std::optional<double> rate;
};

/// Its keys are those of a reading's facts.
[[nodiscard]] SettingTable runSettings(RunValues& values);

/// Whether a row of that table is one of a server, or else of a training run.
[[nodiscard]] bool appliesTo(const QString& key, bool server);

/// A fact as its row spells it. It is empty for a value that the row does not have.
[[nodiscard]] QString asSetting(const QString& key, const QString& value);

} // namespace shardwise::io

#pragma once

#include "core/simulate/ExpertsRun.h"
#include "core/simulate/RealSize.h"
#include "core/simulate/StepSetup.h"

#include <QString>

namespace shardwise::text {

/// An experiment's traffic for a real model on real GPUs.
struct AtRealSize {
    sim::Axis axis = sim::Axis::Tensor;
    sim::Transfer transfer;
    QString subject;
    QString lesson;           ///< The threshold that matters.
    bool shardsState = false; ///< The traffic is ZeRO's.
};

[[nodiscard]] AtRealSize collectiveAtRealSize(sim::Action kind, int gpus, const Model& model,
                                              const Hardware& hardware);
[[nodiscard]] AtRealSize stepAtRealSize(const sim::StepSetup& setup, const Model& model,
                                        const Hardware& hardware);
[[nodiscard]] AtRealSize keysAtRealSize(int gpus, const Model& model, const Hardware& hardware);
[[nodiscard]] AtRealSize tokensAtRealSize(const sim::ExpertsSetup& setup, const Model& model,
                                          const Hardware& hardware);

} // namespace shardwise::text

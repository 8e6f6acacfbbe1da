#pragma once

#include "core/simulate/Experiment.h"
#include "core/simulate/RealSize.h"

#include <QString>

namespace shardwise::text {

/// An experiment's traffic for a real model on real GPUs.
struct AtRealSize {
    sim::Axis axis = sim::Axis::Tensor;
    sim::Transfer transfer;
    QString subject;
    QString lesson; ///< The threshold that matters.
};

[[nodiscard]] AtRealSize atRealSize(const sim::Experiment& experiment, const Model& model,
                                    const Hardware& hardware);

} // namespace shardwise::text

#pragma once

#include "core/SeededRandom.h"
#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"

#include <QString>

namespace shardwise::test {

/// What a user might ask of Plan.
struct Request {
    Model model;
    Hardware hardware;
    PlanInputs inputs;

    [[nodiscard]] CostModel costs() const
    {
        return {model, hardware, inputs.jobFor(model.shape, hardware.gpus)};
    }
    /// For the message of a failed check.
    [[nodiscard]] QByteArray name() const;
};

/// Any preset or size on any GPU, with some of the job left at its defaults and a few settings pinned.
[[nodiscard]] Request randomRequest(SeededRandom& random);

/// A setting's value that is often valid.
[[nodiscard]] int randomValue(Setting setting, SeededRandom& random);

} // namespace shardwise::test

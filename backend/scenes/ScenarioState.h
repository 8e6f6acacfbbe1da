#pragma once

#include "core/cluster/Wiring.h"
#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"
#include "io/cluster/ClusterSource.h"
#include "scenes/plan/PlanPages.h"
#include "text/ScenarioText.h"

namespace shardwise {

struct ScenarioState {
    Choice<Model> model;
    Choice<GpuType> gpu;
    int gpus = 0;
    io::ClusterInputs inputs;
    ClusterOverrides typed;
    PlanInputs plan;
    PlanPages pages;

    [[nodiscard]] std::optional<Hardware> hardware() const
    {
        if (!gpu.value || gpus == 0)
            return std::nullopt;
        return Hardware{.gpu = *gpu.value,
                        .gpus = gpus,
                        .interconnect = interconnectOf(inputs.cluster, *gpu.value, typed)};
    }

    /// "7B on 8 × A100-80GB", or nothing while a choice is missing.
    [[nodiscard]] QString title() const
    {
        const std::optional<Hardware> machines = hardware();
        return model.value && machines ? text::scenarioTitle(*model.value, *machines) : QString();
    }

    /// Nothing until there is a model and hardware.
    [[nodiscard]] Budget budget() const
    {
        return model.value ? plan.budgetFor(model.value->shape) : plan.budget();
    }
    [[nodiscard]] std::optional<CostModel> costs() const
    {
        const std::optional<Hardware> machines = hardware();
        if (!model.value || !machines)
            return std::nullopt;
        return plan.costsFor(*model.value, *machines);
    }

    bool operator==(const ScenarioState&) const = default;
};

} // namespace shardwise

#pragma once

#include "core/cost/CostModel.h"
#include "core/decision/Sizing.h"
#include "core/plan/PlanInputs.h"
#include "core/tensor/TensorSetup.h"
#include "io/cluster/ClusterSource.h"

namespace shardwise {

/// A choice with its key: the size, name or path that makes it. Both are empty while it is unset.
template <typename Value>
struct Choice {
    QString key;
    std::optional<Value> value;

    bool operator==(const Choice&) const = default;
};

struct ScenarioState {
    Choice<Model> model;
    Choice<GpuType> gpu;
    int gpus = 0;
    io::ClusterInputs inputs;
    TypedFacts typed;
    PlanInputs plan;

    [[nodiscard]] std::optional<Hardware> hardware() const
    {
        if (!gpu.value || gpus == 0)
            return std::nullopt;
        return Hardware{.gpu = *gpu.value,
                        .gpus = gpus,
                        .interconnect = interconnectOf(inputs.cluster, *gpu.value, typed)};
    }

    /// Nothing until there is a model and hardware.
    [[nodiscard]] std::optional<CostModel> costs() const
    {
        if (!model.value || !hardware())
            return std::nullopt;
        return CostModel(*model.value, *hardware(), plan.jobFor(model.value->shape, gpus));
    }

    bool operator==(const ScenarioState&) const = default;
};

enum class ScreenId { Decide, Tensor, Cluster, Plan, Learn };

/// How Plan stands.
struct PlanView {
    std::optional<Degrees> layout; ///< The one that is open. Nothing for the recommended one.
    bool scalingShown = false;     ///< In place of time against memory.
    bool ranksShown = false;       ///< In place of the timeline.

    bool operator==(const PlanView&) const = default;
};

/// Which screen is up, and how it stands.
struct View {
    static constexpr int lastStep = 99;

    ScreenId screen = ScreenId::Decide;
    int step = 0; ///< Of its walk or pass, from 0 for idle. Any that is too large means the end.
    Basis basis = Basis::Weights;
    int page = 0; ///< Cluster's figure.
    TensorSetup tensor{.shape = {.gpus = 4}};
    bool oneAtATime = false;
    PlanView plan;

    bool operator==(const View&) const = default;
};

/// All that a bookmark or a lesson's step puts on the screen.
struct Scene {
    ScenarioState scenario;
    View view;

    bool operator==(const Scene&) const = default;
};

} // namespace shardwise

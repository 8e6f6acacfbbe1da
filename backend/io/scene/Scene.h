#pragma once

#include "core/decision/Sizing.h"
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

    [[nodiscard]] std::optional<Hardware> hardware() const
    {
        if (!gpu.value || gpus == 0)
            return std::nullopt;
        return Hardware{.gpu = *gpu.value,
                        .gpus = gpus,
                        .interconnect = interconnectOf(inputs.cluster, *gpu.value, typed)};
    }

    bool operator==(const ScenarioState&) const = default;
};

enum class ScreenId { Decide, Tensor, Cluster, Learn };

/// Which screen is up, and how it stands.
struct View {
    static constexpr int lastStep = 99;

    ScreenId screen = ScreenId::Decide;
    int step = 0; ///< Of its walk or pass, from 0 for idle. Any that is too large means the end.
    Basis basis = Basis::Weights;
    int page = 0; ///< Cluster's figure.
    TensorSetup tensor{.shape = {.gpus = 4}};
    bool oneAtATime = false;

    bool operator==(const View&) const = default;
};

/// All that a bookmark or a lesson's step puts on the screen.
struct Scene {
    ScenarioState scenario;
    View view;

    bool operator==(const Scene&) const = default;
};

} // namespace shardwise

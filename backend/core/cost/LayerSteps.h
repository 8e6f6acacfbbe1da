#pragma once

#include "core/cost/CostModel.h"

/// One layer as one GPU runs it, step by step. The steps are the cost model's own operations, with the
/// collectives that it prices put where they occur.
namespace shardwise {

struct Extent {
    double rows = 0;
    double columns = 0;
};

struct LayerStep {
    enum class Pass { Forward, Backward };
    enum class Axis { Tensor, Context, Expert, Data };

    struct Transfer {
        enum class Kind { AllReduce, AllGather, ReduceScatter, AllToAll, Send };

        Kind kind = Kind::AllReduce;
        Axis axis = Axis::Tensor;
        Bytes payload = 0; ///< The whole tensor that it gathers, sums or deals out.
        int gpus = 1;

        /// What one GPU sends of it.
        [[nodiscard]] Bytes sent() const
        {
            return (kind == Kind::AllReduce ? 2 : 1) * payload * (gpus - 1) / gpus;
        }
    };

    Pass pass = Pass::Forward;
    std::string_view name;   ///< The operation's. A transfer has the name of the operation that it serves.
    bool recomputed = false; ///< It repeats a forward step, within the backward pass.
    std::optional<Transfer> transfer;
    /// This GPU's slice of a product's weights, as inputs × outputs, and how many such matrices it has.
    std::optional<Extent> matrix;
    int matrices = 1;
    std::optional<Extent> output; ///< Tokens × width, for a forward product and for attention.
    double matrixFlops = 0;
    /// These two are set in the forward pass. The parameters are before ZeRO, and without adapters.
    double parameters = 0;
    Bytes kept = 0;
};

/// Both passes of one micro-batch through a layer of this kind.
[[nodiscard]] std::vector<LayerStep> stepsOfLayer(const CostModel& costs, const Layout& layout, int kind);

/// Adds up `value` over the steps of a pass.
[[nodiscard]] double totalOf(const std::vector<LayerStep>& steps, LayerStep::Pass pass,
                             double LayerStep::* value);
[[nodiscard]] Bytes sentIn(const std::vector<LayerStep>& steps, LayerStep::Pass pass);

} // namespace shardwise

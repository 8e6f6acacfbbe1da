#include "core/cost/LayerSteps.h"

#include "core/cost/BlockMemory.h"
#include "core/cost/Constants.h"
#include "core/cost/FrameworkProfile.h"
#include "core/cost/Slice.h"
#include "core/cost/StatePlacement.h"

#include <ranges>
#include <tuple>

namespace shardwise {
namespace {

using Transfer = LayerStep::Transfer;

/// The transfer that takes gradients back the way that this one took activations.
Transfer mirrored(Transfer transfer)
{
    if (transfer.kind == Transfer::Kind::AllGather)
        transfer.kind = Transfer::Kind::ReduceScatter;
    else if (transfer.kind == Transfer::Kind::ReduceScatter)
        transfer.kind = Transfer::Kind::AllGather;
    else if (transfer.kind == Transfer::Kind::Send)
        transfer.payload *= 2; // The keys and values go round again, with their gradients.
    return transfer;
}

class LayerRun {
public:
    LayerRun(const CostModel& costs, const Layout& layout, int kind)
        : m_costs(costs),
          m_layout(layout),
          m_job(costs.execution(false)),
          m_layer(costs.model().shape.operationsOf(costs.model().shape.kinds.at(kind))),
          m_slice(m_job, layout, m_layer.groups)
    {
        // A model given by its size has a remainder of parameters in each layer, beside its typical shape.
        const Width remainder = costs.layers()[kind].parameters + (-1 * m_layer.totals().parameters);
        std::ranges::max_element(m_layer.list, {}, [](const LayerOperation& each) {
            return each.matrices.total();
        })->learns(remainder);
    }

    [[nodiscard]] std::vector<LayerStep> steps() const
    {
        const std::vector<LayerStep> path = forwardPath();
        std::vector<LayerStep> all;
        shareWeights(all, LayerStep::Pass::Forward, Transfer::Kind::AllGather);
        std::ranges::copy_if(path, std::back_inserter(all),
                             [](const LayerStep& step) { return step.pass == LayerStep::Pass::Forward; });
        shareWeights(all, LayerStep::Pass::Backward, Transfer::Kind::AllGather);
        recompute(all, path);
        for (const LayerStep& step : path | std::views::reverse) {
            // Without sequence parallelism, each GPU already has the gradient of a sum.
            if (step.pass == LayerStep::Pass::Backward || !step.transfer
                || step.transfer->kind != Transfer::Kind::AllReduce)
                all.push_back(backwardOf(step));
        }
        shareWeights(all, LayerStep::Pass::Backward, Transfer::Kind::ReduceScatter);
        return all;
    }

private:
    [[nodiscard]] const MatrixProduct* productAt(std::size_t index) const
    {
        return index < m_layer.list.size() ? std::get_if<MatrixProduct>(&m_layer.list[index].work) : nullptr;
    }

    [[nodiscard]] bool isRouted(std::size_t index) const
    {
        return productAt(index) != nullptr && productAt(index)->routed;
    }

    /// The memory of the first `count` operations. Recompute and frameworks do not keep by the operation, so
    /// an operation's share is what it adds to those before.
    [[nodiscard]] BlockMemory memoryOfFirst(std::size_t count) const
    {
        LayerOperations first = m_layer;
        first.list.resize(count);
        return memoryOfBlocks(m_costs.model(), std::array{first.totals()}, m_job, m_layout).layers.front();
    }

    /// Each routed product has a bias if the experts have more parameters than their matrices do.
    [[nodiscard]] bool expertsHaveBiases() const
    {
        double weights = 0;
        for (std::size_t index = 0; index < m_layer.list.size(); ++index)
            weights += isRouted(index) ? productAt(index)->inputs.whole * productAt(index)->outputs.whole : 0;
        return m_layer.routing.parametersEach > weights;
    }

    [[nodiscard]] LayerStep computeAt(std::size_t index) const
    {
        const LayerOperation& operation = m_layer.list[index];
        LayerStep step{.name = operation.name,
                       .parameters = m_slice.of(operation.parameters),
                       .kept = memoryOfFirst(index + 1).activations
                               - (index > 0 ? memoryOfFirst(index).activations : 0)};
        if (const auto* scores = std::get_if<Scores>(&operation.work);
            scores != nullptr && scores->outputWidth > 0)
            step.output = Extent{m_slice.tokens(), m_slice.of(cut(scores->outputWidth))};
        const MatrixProduct* product = productAt(index);
        if (product == nullptr)
            return step;

        const Extent matrix{m_slice.of(product->inputs), m_slice.of(product->outputs)};
        const double rows = m_slice.rowsOf(*product) * (product->routed ? m_layer.routing.visits : 1);
        step.matrix = matrix;
        step.output = Extent{rows, matrix.columns};
        step.matrixFlops = 2 * rows * matrix.rows * matrix.columns;
        if (product->routed) {
            step.matrices = m_layer.routing.experts / m_layout.ep();
            step.parameters += step.matrices * (matrix.rows + (expertsHaveBiases() ? 1 : 0)) * matrix.columns;
        }
        return step;
    }

    /// Whether TP's part of a sublayer starts here: at its first product with a cut side.
    [[nodiscard]] bool entersShards(std::size_t index) const
    {
        const MatrixProduct* product = productAt(index);
        if (product == nullptr
            || (product->inputs.whole > 0 && product->outputs.whole > 0 && !m_layer.list[index].reduces))
            return false;
        return std::ranges::any_of(m_layer.list | std::views::drop(index), &LayerOperation::reduces);
    }

    /// The transfer that an operation needs across a sequence's pieces or the experts, if any.
    [[nodiscard]] std::optional<Transfer> exchangeAt(std::size_t index) const
    {
        const LayerOperation& operation = m_layer.list[index];
        const int cp = m_layout.cp();
        if (const auto* scores = std::get_if<Scores>(&operation.work))
            return Transfer{Transfer::Kind::Send, LayerStep::Axis::Context,
                            bytesPerActivation * m_slice.values(scores->keysAndValues) * cp, cp};
        if (const auto* scan = std::get_if<Recurrence>(&operation.work))
            return Transfer{Transfer::Kind::AllToAll, LayerStep::Axis::Context,
                            bytesPerActivation * m_slice.values(scan->exchanged), cp};
        // The tokens leave before the first routed product, and return after the last.
        const auto routed = [this](std::size_t each) { return isRouted(each); };
        const bool leaves =
            isRouted(index) && std::ranges::none_of(std::views::iota(std::size_t{0}, index), routed);
        const bool returns = index > 0 && isRouted(index - 1)
                             && std::ranges::none_of(std::views::iota(index, m_layer.list.size()), routed);
        if (!leaves && !returns)
            return std::nullopt;
        const ExpertRouting& routing = m_layer.routing;
        return Transfer{Transfer::Kind::AllToAll, LayerStep::Axis::Expert,
                        bytesPerActivation * routing.visits * m_slice.values(uncut(routing.width)),
                        m_layout.ep()};
    }

    /// The forward pass. A step marked backward is the place of a transfer that only the backward pass has.
    [[nodiscard]] std::vector<LayerStep> forwardPath() const
    {
        using enum Transfer::Kind;
        const bool bySequence = m_layout.sequenceParallel();
        const auto ofStream = [this](Transfer::Kind kind) {
            return Transfer{kind, LayerStep::Axis::Tensor,
                            bytesPerActivation * m_slice.tokens() * m_layer.hidden, m_layout.tp()};
        };
        std::vector<LayerStep> path;
        bool inShards = false;
        for (std::size_t index = 0; index < m_layer.list.size(); ++index) {
            const LayerOperation& operation = m_layer.list[index];
            const auto transfer = [&](const std::optional<Transfer>& what,
                                      LayerStep::Pass pass = LayerStep::Pass::Forward) {
                if (what && what->gpus > 1)
                    path.push_back({.pass = pass, .name = operation.name, .transfer = what});
            };
            if (!inShards && entersShards(index)) {
                inShards = true;
                bySequence ? transfer(ofStream(AllGather))
                           : transfer(ofStream(AllReduce), LayerStep::Pass::Backward);
            }
            transfer(exchangeAt(index));
            path.push_back(computeAt(index));
            if (operation.reduces) {
                inShards = false;
                transfer(ofStream(bySequence ? ReduceScatter : AllReduce));
            }
        }
        return path;
    }

    [[nodiscard]] LayerStep backwardOf(const LayerStep& step) const
    {
        // A frozen matrix needs the gradient of its inputs, but none of its own.
        return {.pass = LayerStep::Pass::Backward,
                .name = step.name,
                .transfer = step.transfer ? std::optional(mirrored(*step.transfer)) : std::nullopt,
                .matrix = step.matrix,
                .matrices = step.matrices,
                .matrixFlops = (m_job.technique.adapts() ? 1 : 2) * step.matrixFlops};
    }

    /// Selective recompute repeats attention's scores. torchtitan's own kind, every second product, is not
    /// listed.
    void recompute(std::vector<LayerStep>& all, const std::vector<LayerStep>& path) const
    {
        const bool scores = m_layout.recompute() == Recompute::Selective
                            && profileOf(m_job.framework).selective == FrameworkProfile::Selective::Scores;
        for (LayerStep step : path) {
            if (step.pass != LayerStep::Pass::Forward
                || (m_layout.recompute() != Recompute::Full && !(scores && step.name.ends_with("scores"))))
                continue;
            step.pass = LayerStep::Pass::Backward;
            step.recomputed = true;
            step.parameters = step.kept = 0;
            all.push_back(step);
        }
    }

    /// ZeRO-3 gathers the layer's weights for each pass, and scatters its gradients. Routed experts have
    /// replicas of their own.
    void shareWeights(std::vector<LayerStep>& all, LayerStep::Pass pass, Transfer::Kind kind) const
    {
        if (m_layout.zero() != ZeroStage::Weights)
            return;
        const HeldWeights held = memoryOfFirst(m_layer.list.size()).weights;
        const bool gathers = kind == Transfer::Kind::AllGather;
        const Bytes each = gathers ? statePerParameter.weights : placementOf(m_job, m_layout).perGradient;

        for (const auto& [name, bytes, replicas] :
             {std::tuple{"weights", (each * held.parameters) + (gathers ? held.frozen : 0),
                         m_layout.dataGroup().size},
              {"expert-weights", (each * held.expertParameters) + (gathers ? held.frozenExperts : 0),
               m_layout.expertDataGroup().size}}) {
            if (bytes > 0 && replicas > 1)
                all.push_back({.pass = pass,
                               .name = name,
                               .transfer = Transfer{kind, LayerStep::Axis::Data, bytes, replicas}});
        }
    }

    const CostModel& m_costs;
    const Layout& m_layout;
    Execution m_job;
    LayerOperations m_layer;
    Slice m_slice;
};

} // namespace

std::vector<LayerStep> stepsOfLayer(const CostModel& costs, const Layout& layout, int kind)
{
    return LayerRun(costs, layout, kind).steps();
}

double totalOf(const std::vector<LayerStep>& steps, LayerStep::Pass pass, double LayerStep::* value)
{
    double sum = 0;
    for (const LayerStep& step : steps)
        sum += step.pass == pass ? step.*value : 0;
    return sum;
}

Bytes sentIn(const std::vector<LayerStep>& steps, LayerStep::Pass pass)
{
    Bytes sum = 0;
    for (const LayerStep& step : steps)
        sum += step.pass == pass && step.transfer ? step.transfer->sent() : 0;
    return sum;
}

} // namespace shardwise

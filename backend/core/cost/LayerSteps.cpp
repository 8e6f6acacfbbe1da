#include "core/cost/LayerSteps.h"

#include "core/cost/BlockMemory.h"
#include "core/cost/BlockTime.h"
#include "core/cost/Collectives.h"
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
        for (LayerStep& step : all)
            step.transfer ? timeTransfer(step) : timeKernels(step);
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

    /// The memory of the first `count` operations. Memory is priced for a whole layer, so an operation's
    /// share is what it adds to those before it.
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

    /// A layer that consists of one operation.
    [[nodiscard]] LayerTotals totalsOfOnly(std::size_t index) const
    {
        LayerOperations only{static_cast<const LayerFrame&>(m_layer), {m_layer.list[index]}};
        const MatrixProduct* product = productAt(index);
        only.routing.parametersEach =
            isRouted(index) ? (product->inputs.whole + (expertsHaveBiases() ? 1 : 0)) * product->outputs.whole
                            : 0;
        return only.totals();
    }

    void timeKernels(LayerStep& step) const
    {
        LayoutSettings once = m_layout.settings();
        once.recompute = Recompute::None;
        const Layout layout = Layout::create(m_layout.gpus(), once).value();
        const std::array totals{totalsOfOnly(step.operation)};
        const bool forward = step.pass == LayerStep::Pass::Forward || step.recomputed;
        const bool halved =
            step.recomputed && m_layout.recompute() == Recompute::Selective && !step.name.ends_with("scores");
        const auto timeWith = [&](double flopsGain, double bandwidthGain) {
            Hardware hardware = m_costs.hardware();
            hardware.gpu.peakFlops *= flopsGain;
            hardware.gpu.peakFp8Flops *= flopsGain;
            hardware.gpu.memoryBandwidth *= bandwidthGain;
            const BlockTime block =
                timeOfBlocks(m_costs.model().shape, totals, hardware, m_job, layout).layers.front();
            const PassTime& pass = forward ? block.forward : block.backward;
            return halved ? (pass.matrices / 2) + pass.streaming
                          : pass.matrices + pass.attention + pass.streaming;
        };
        // Each bound is the cost model's time on a GPU on which the other costs nothing.
        constexpr double boundless = 1e12;
        step.time = timeWith(1, 1);
        step.roofline = {.arithmetic = timeWith(1, boundless), .memory = timeWith(boundless, 1)};
        // Flash attention is priced by its arithmetic alone, but it still reads Q, K and V and writes its
        // output.
        for (const Scores& scores : totals.front().scores) {
            const double values =
                m_slice.values(cut(scores.queryWidth + scores.outputWidth) + scores.keysAndValues);
            step.roofline.memory =
                std::max(step.roofline.memory, (forward ? 1 : 2) * bytesPerActivation * values
                                                   / m_costs.hardware().gpu.memoryBandwidth);
        }
    }

    void timeTransfer(LayerStep& step) const
    {
        const Hardware& hardware = m_costs.hardware();
        const Transfer& transfer = *step.transfer;
        if (transfer.axis == LayerStep::Axis::Expert) {
            const int visits = m_layer.routing.visits;
            step.time = allToAllTime(transfer.payload / visits, visits, transfer.gpus, hardware,
                                     dispatchesByNode(m_job, hardware, m_layout));
        } else {
            const RingCost ring = ringOf({transfer.gpus, transfer.stride}, hardware);
            step.time = transfer.kind == Transfer::Kind::AllReduce ? ring.allReduce(transfer.payload)
                                                                   : ring.allGather(transfer.payload);
        }
        step.roofline.link = step.time;
    }

    void weigh(LayerStep& step) const
    {
        const HeldWeights held =
            memoryOfBlocks(m_costs.model(), std::array{totalsOfOnly(step.operation)}, m_job, m_layout)
                .layers.front()
                .weights;
        const auto stored = [this](double trained, Bytes frozen, Group replicas) {
            return ((statePerParameter.weights * trained) + frozen)
                   / (m_layout.zero() == ZeroStage::Weights ? replicas.size : 1);
        };
        step.trained = held.allTrained();
        step.weights = stored(held.parameters, held.frozen, m_layout.dataGroup())
                       + stored(held.expertParameters, held.frozenExperts, m_layout.expertDataGroup());
    }

    [[nodiscard]] std::vector<WeightSlice> slicesAt(std::size_t index) const
    {
        const MatrixProduct& product = *productAt(index);
        std::vector<WeightSlice> slices;
        for (int place = 0; const MatrixPart& part : m_layer.list[index].parts) {
            if (part.outputs.total() > 0)
                slices.push_back({.place = place,
                                  .whole = {product.inputs.total(), part.outputs.total()},
                                  .own = {m_slice.of(product.inputs), m_slice.of(part.outputs)},
                                  .adapted = m_job.technique.adapts() && !product.routed
                                             && isAdapted(part.role, m_job.technique.loraTargets)});
            ++place;
        }
        return slices;
    }

    [[nodiscard]] LayerStep computeAt(std::size_t index) const
    {
        const LayerOperation& operation = m_layer.list[index];
        LayerStep step{.name = operation.name,
                       .operation = static_cast<int>(index),
                       .parameters = m_slice.of(operation.parameters),
                       .kept = memoryOfFirst(index + 1).activations
                               - (index > 0 ? memoryOfFirst(index).activations : 0)};
        weigh(step);
        if (const auto* scores = std::get_if<Scores>(&operation.work);
            scores != nullptr && scores->outputWidth > 0)
            step.output = Extent{m_slice.tokens(), m_slice.of(cut(scores->outputWidth))};
        const MatrixProduct* product = productAt(index);
        if (product == nullptr)
            return step;

        const Extent matrix{m_slice.of(product->inputs), m_slice.of(product->outputs)};
        const double rows = m_slice.rowsOf(*product) * (product->routed ? m_layer.routing.visits : 1);
        step.matrix = matrix;
        step.slices = slicesAt(index);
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
                            bytesPerActivation * m_slice.values(scores->keysAndValues) * cp, cp,
                            m_layout.tp()};
        if (const auto* scan = std::get_if<Recurrence>(&operation.work))
            return Transfer{Transfer::Kind::AllToAll, LayerStep::Axis::Context,
                            bytesPerActivation * m_slice.values(scan->exchanged), cp, m_layout.tp()};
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
                    path.push_back({.pass = pass,
                                    .name = operation.name,
                                    .operation = static_cast<int>(index),
                                    .transfer = what});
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
                .operation = step.operation,
                .transfer = step.transfer ? std::optional(mirrored(*step.transfer)) : std::nullopt,
                .matrix = step.matrix,
                .matrices = step.matrices,
                .slices = step.slices,
                .matrixFlops = (m_job.technique.adapts() ? 1 : 2) * step.matrixFlops};
    }

    /// Selective recompute repeats attention's scores, or in some frameworks all else: the small kernels, and
    /// every second product, which is priced as half of each.
    void recompute(std::vector<LayerStep>& all, const std::vector<LayerStep>& path) const
    {
        const bool full = m_layout.recompute() == Recompute::Full;
        const bool ofScores = profileOf(m_job.framework).selective == FrameworkProfile::Selective::Scores;
        for (LayerStep step : path) {
            const bool scores = step.name.ends_with("scores");
            if (m_layout.recompute() == Recompute::None || step.pass != LayerStep::Pass::Forward
                || !(full || (ofScores ? scores : !scores && !step.transfer)))
                continue;
            step.pass = LayerStep::Pass::Backward;
            step.recomputed = true;
            step.parameters = step.trained = step.weights = step.kept = 0;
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
                         m_layout.dataGroup()},
              {"expert-weights", (each * held.expertParameters) + (gathers ? held.frozenExperts : 0),
               m_layout.expertDataGroup()}}) {
            if (bytes > 0 && replicas.size > 1)
                all.push_back({.pass = pass,
                               .name = name,
                               .transfer = Transfer{kind, LayerStep::Axis::Data, bytes, replicas.size,
                                                    replicas.stride}});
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

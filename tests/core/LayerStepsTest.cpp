#include "core/cost/LayerSteps.h"
#include "core/cost/BlockMemory.h"
#include "core/cost/BlockTime.h"
#include "core/cost/FrameworkProfile.h"
#include "core/plan/Validity.h"
#include "support/RandomJobs.h"
#include "support/Suite.h"

#include <QTest>

using namespace shardwise;
using enum LayerStep::Pass;
using Transfer = LayerStep::Transfer;

namespace {

std::vector<Transfer::Kind> transfersOf(const std::vector<LayerStep>& steps, LayerStep::Pass pass,
                                        LayerStep::Axis axis)
{
    std::vector<Transfer::Kind> kinds;
    for (const LayerStep& step : steps) {
        if (step.pass == pass && !step.recomputed && step.transfer && step.transfer->axis == axis)
            kinds.push_back(step.transfer->kind);
    }
    return kinds;
}

bool isClose(double one, double other)
{
    return std::abs(one - other) <= 1e-9 * std::max(one, other);
}

/// What is wrong with a layer's steps, or nothing.
QByteArray faultIn(const CostModel& costs, const Layout& layout, const std::vector<LayerStep>& steps,
                   int kind)
{
    const LayerTotals& totals = costs.layers()[kind];
    const BlockMemory block =
        memoryOfBlocks(costs.model(), costs.layers(), costs.execution(false), layout).layers.at(kind);
    if (!costs.job().technique.adapts()
        && !isClose(totalOf(steps, Forward, &LayerStep::parameters), block.weights.allTrained()))
        return "parameters";
    // The cost model prices a reduction as one all-reduce, or as an all-gather and a reduce-scatter.
    const int perReduction = layout.tp() == 1 ? 0 : layout.sequenceParallel() ? 2 : 1;
    const int allToAlls = layout.ep() > 1 && totals.routing.experts > 0 ? 2 : 0;
    for (const LayerStep::Pass pass : {Forward, Backward}) {
        if (std::ssize(transfersOf(steps, pass, LayerStep::Axis::Tensor))
            != std::ptrdiff_t{perReduction} * totals.reductions)
            return "TP's collectives";
        if (std::ssize(transfersOf(steps, pass, LayerStep::Axis::Expert)) != allToAlls)
            return "EP's collectives";
    }
    return {};
}

/// What is wrong with the times and the weights of a layer's steps, or nothing.
QByteArray faultInTimes(const CostModel& costs, const Layout& layout, const std::vector<LayerStep>& steps,
                        int kind)
{
    const Execution job = costs.execution(false);
    const BlockTime block =
        timeOfBlocks(costs.model().shape, costs.layers(), costs.hardware(), job, layout).layers.at(kind);
    for (const auto& [pass, priced] : {std::pair{Forward, block.forward}, {Backward, block.backward}}) {
        std::map<std::optional<LayerStep::Axis>, Seconds> sums;
        for (const LayerStep& step : steps)
            sums[step.transfer.transform([](const auto& each) { return each.axis; })] +=
                step.pass == pass ? step.time : 0;
        if (!isClose(sums[std::nullopt], priced.matrices + priced.attention + priced.streaming))
            return "the kernels' time";
        if (!isClose(sums[LayerStep::Axis::Tensor], priced.tensorParallel))
            return "TP's time";
        if (!isClose(sums[LayerStep::Axis::Expert], priced.expertParallel))
            return "EP's time";
    }
    const HeldWeights held =
        memoryOfBlocks(costs.model(), costs.layers(), job, layout).layers.at(kind).weights;
    if (!isClose(totalOf(steps, Forward, &LayerStep::trained), held.allTrained()))
        return "the trained parameters";
    const Bytes weights = totalOf(steps, Forward, &LayerStep::weights);
    return layout.zero() == ZeroStage::Weights || isClose(weights, (2 * held.allTrained()) + held.allFrozen())
               ? ""
               : "the weights";
}

} // namespace

class LayerStepsTest : public QObject {
    Q_OBJECT

private slots:
    void theStepsAddUpToPlansEstimate()
    {
        SeededRandom random(1);
        int checked = 0;
        for (int round = 0; round < 4000; ++round) {
            const test::Request request = test::randomRequest(random);
            const CostModel costs = request.costs();
            const auto layout =
                layoutFor(costs, request.inputs.pins.over(usualSettings(costs.job().framework)));
            if (!layout)
                continue;
            const ModelShape& shape = costs.model().shape;
            const Stage first = costs.stages(*layout).front();
            Bytes kept = 0;
            for (int kind = 0; kind < std::ssize(shape.kinds); ++kind) {
                const std::vector<LayerStep> steps = stepsOfLayer(costs, *layout, kind);
                const QByteArray fault =
                    faultIn(costs, *layout, steps, kind) + faultInTimes(costs, *layout, steps, kind);
                QVERIFY2(fault.isEmpty(), request.name() + ": " + fault);
                kept += first.inFlight * first.contents.ofKind.at(kind)
                        * totalOf(steps, Forward, &LayerStep::kept);
            }
            // The other frameworks peak at a moment when some activations have already been freed.
            if (!profileOf(costs.job().framework).allocatesAsItGoes && !first.contents.last)
                QVERIFY2(isClose(kept, first.memory.activations), request.name());
            ++checked;
        }
        QVERIFY2(checked > 500, QByteArray::number(checked));
    }
};

const test::Suite<LayerStepsTest> layerStepsSuite;
#include "LayerStepsTest.moc"

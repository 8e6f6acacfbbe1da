#include "scenes/learn/Facts.h"

#include "core/cost/BlockMemory.h"
#include "core/decide/Decide.h"
#include "core/plan/Planner.h"
#include "core/plan/Validity.h"
#include "core/tensor/ShardedPass.h"
#include "io/frameworks/Frameworks.h"
#include "scenes/cluster/ClusterState.h"
#include "scenes/plan/PlanState.h"
#include "scenes/simulate/SimulateState.h"
#include "scenes/tensor/TensorState.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Sums.h"
#include "text/Tr.h"
#include "text/decide/VerdictText.h"
#include "text/plan/LayoutText.h"
#include "text/tensor/CellText.h"
#include "text/tensor/PassText.h"

#include <bit>

namespace shardwise {
namespace {

Fact memory(Bytes bytes)
{
    return {.text = text::memory(bytes), .number = bytes / gibibyte, .unit = Tr::tr("GiB")};
}

Fact decimalMemory(Bytes bytes)
{
    return {.text = text::decimalMemory(bytes), .number = bytes / gigabyte, .unit = Tr::tr("GB")};
}

Fact rate(BytesPerSecond bandwidth)
{
    return {.text = text::bandwidth(bandwidth), .number = bandwidth / gigabyte, .unit = Tr::tr("GB/s")};
}

Fact duration(Seconds time)
{
    return {.text = text::duration(time), .number = time, .unit = Tr::tr("s")};
}

Fact oneOf(const QStringList& choices, int index)
{
    return {.text = choices[index], .choices = choices};
}

Fact yesOrNo(bool yes)
{
    return oneOf({Tr::tr("Yes"), Tr::tr("No")}, yes ? 0 : 1);
}

Fact recomputeOf(const FitCheck& fitCheck)
{
    return {text::settingPhrase(Setting::Recompute, static_cast<int>(fitCheck.estimate.layout.recompute()))};
}

/// Adds every name, but the values only if `known`.
void add(Facts& facts, bool known, std::initializer_list<std::pair<const char*, Fact>> entries)
{
    for (const auto& [name, fact] : entries)
        facts.insert(QString::fromLatin1(name), known ? std::optional(fact) : std::nullopt);
}

void addDecide(Facts& facts, const Model& model, const Hardware& hardware)
{
    const Decision decision = decide(model, hardware);
    const ModelState whole = wholeModelState(model.parameters);
    add(facts, true,
        {{"model", {text::modelName(model)}},
         {"layers", Fact::count(model.shape.layers())},
         {"width", {text::number(model.shape.hidden), model.shape.hidden}},
         {"gpu", {text::gpuName(hardware.gpu)}},
         {"gpus", Fact::count(hardware.gpus)},
         {"gpu_memory", memory(hardware.gpu.memory)},
         {"usable_memory", memory(usableMemory(hardware.gpu))},
         {"usable_share", Fact::share(usableShare)},
         {"bytes_per_parameter", Fact::count(statePerParameter.total())},
         {"weights", memory(whole.weights)},
         {"gradients", memory(whole.gradients)},
         {"optimizer", memory(whole.optimizer)},
         {"training_memory", memory(whole.total())},
         {"fits_one_gpu", yesOrNo(decision.checks.front().answer())},
         {"strategy", {text::headline(decision)}}});

    const Fit fit =
        decision.fit() != nullptr
            ? *decision.fit()
            : Fit{.fitCheck = {.job = {.globalBatch = 1}, .estimate = {.step = {.optimizer = 1}}}};
    const Layout& layout = fit.layout;
    const StepTime& step = fit.fitCheck.estimate.step;
    const int microBatches = fit.fitCheck.job.globalBatch / layout.dp();
    add(facts, decision.fit() != nullptr,
        {{"layout", {text::layoutName(layout)}},
         {"tp", Fact::count(layout.tp())},
         {"pp", Fact::count(layout.pp())},
         {"dp", Fact::count(layout.dp())},
         {"replica_gpus", Fact::count(layout.gpusPerReplica())},
         {"zero", Fact::count(static_cast<int>(layout.zero()))},
         {"per_gpu", memory(fit.perGpu.total())},
         {"weights_per_gpu", memory(fit.perGpu.weights)},
         {"gradients_per_gpu", memory(fit.perGpu.gradients)},
         {"optimizer_per_gpu", memory(fit.perGpu.optimizer)},
         {"recompute", recomputeOf(fit.fitCheck)},
         {"peak_without_recompute", memory(fit.fitCheck.withoutRecompute.memory.need())},
         {"overhead", Fact::share(step.overheadShare())},
         {"pipeline_overhead", Fact::share(step.pipeline() / step.total())},
         {"layers_per_stage", Fact::count(divideRoundingUp(model.shape.layers(), layout.pp()))},
         {"micro_batches", Fact::count(microBatches)},
         {"idle_beats", Fact::count(layout.pp() - 1)},
         {"bubble", Fact::share(bubbleShare(layout.pp(), microBatches))}});
}

void addTensor(Facts& facts, const TensorSetup& setup)
{
    const ShardedPass pass = runPass(setup);
    const Cell partial{.operand = Operand::Partials};
    const Cell output{.operand = Operand::Y};
    add(facts, true,
        {{"tensor_gpus", Fact::count(setup.shape.gpus)},
         {"shard_width", Fact::count(pass.shards.front().size())},
         {"last_shard_width", Fact::count(pass.shards.back().size())},
         {"collective", oneOf({Tr::tr("None"), text::collectiveName(Collective::AllReduce),
                               text::collectiveName(Collective::AllGather)},
                              static_cast<int>(pass.collective))},
         {"ring_steps", Fact::count(2 * (setup.shape.gpus - 1))},
         {"first_partial", Fact::count(pass.at(partial))},
         {"first_partial_sum", {text::cellEquation(pass, partial).simplified()}},
         {"first_partials", {text::listOf(pass[Operand::Partials].row(0))}},
         {"first_output", Fact::count(pass.at(output))}});
}

void addCluster(Facts& facts, const Model& model, const Hardware& hardware, const Cluster& cluster)
{
    const Interconnect& wires = hardware.interconnect;
    add(facts, true,
        {{"fast_group_size", Fact::count(wires.fastGroup)},
         {"largest_tp", Fact::count(std::bit_floor(static_cast<unsigned>(wires.fastGroup)))},
         {"link_bandwidth", rate(wires.linkBandwidth)},
         {"slow_bandwidth", rate(wires.pcieBandwidth)},
         {"node_gigabits", Fact::count(std::round(wires.nodeNetworkBandwidth / gigabit))},
         {"node_bandwidth", rate(wires.nodeNetworkBandwidth)}});
    const NodeTopology* node = cluster.linkedNode();
    add(facts, node != nullptr,
        {{"fast_groups", Fact::count(node != nullptr ? static_cast<double>(fastGroups(*node).size()) : 0)}});
    const std::optional<SlowTp> slow = costOfSlowTp(model, hardware);
    add(facts, slow.has_value(),
        {{"slow_tp_factor", {text::number(std::round(10 * slow.value_or(SlowTp()).stepRatio) / 10)}}});
}

void addSizing(Facts& facts, const Model& model, const Hardware& hardware, const SizingState& state)
{
    const Sizing sizing = sizeModel(model, hardware, state.basis, state.backward);
    const SizedLayout sized = sizing.result.value_or(SizedLayout());
    add(facts, true,
        {{"sized_whole", decimalMemory(sizing.checks.front().need)},
         {"sized_limit", decimalMemory(sizing.checks.front().limit)}});
    add(facts, sizing.result.has_value(),
        {{"sized_layout", {text::layoutName(sized.layout)}},
         {"sized_tp", Fact::count(sized.layout.tp())},
         {"sized_pp", Fact::count(sized.layout.pp())},
         {"sized_dp", Fact::count(sized.layout.dp())},
         {"sized_per_gpu", decimalMemory(sized.perGpu)},
         {"sized_in_training", decimalMemory(sized.perGpuInTraining)},
         {"sized_trains", yesOrNo(sized.perGpuInTraining <= usableMemory(hardware.gpu))},
         {"sized_recompute", recomputeOf(sized.fitCheck)},
         {"allreduce_time", duration(sized.sync.estimate)},
         {"backward_time", duration(sized.sync.backward)}});
}

/// The facts of Simulate's run. Those of the other topics are known, but have no value.
void addRun(Facts& facts, const Scene& scene)
{
    for (const io::Experiment& topic : io::topics()) {
        for (const QString& name : topic->factNames())
            facts.insert(name, std::nullopt);
    }
    if (scene.screen != simulateFormat().key)
        return;
    const Experiments all = scene.states.of<SimulateState>().experiments;
    const QList<Fact> values = all.current().in(scene.scenario.costs())->facts(all.seed);
    for (int index = 0; const QString& name : all.current()->factNames())
        facts.insert(name, values[index++]);
}

/// The facts of the layout that is open on Plan. Scenes of other screens skip the search.
void addPlan(Facts& facts, const Scene& scene, const Watcher& watcher)
{
    const ScenarioState& scenario = scene.scenario;
    const bool onPlan = scene.screen == planFormat().key;
    const Plan plan = onPlan && watcher ? planFor(io::frameworks(), *scenario.model.value,
                                                  *scenario.hardware(), scenario.plan, 1, watcher)
                                        : Plan{.costs = *scenario.costs()};
    const CostModel& costs = plan.costs;
    std::optional<Estimate> open = plan.ranking.answer();
    if (const auto settings = scene.states.of<PlanState>().layout; settings && onPlan) {
        if (const auto layout = layoutFor(costs, *settings))
            open = costs.estimate(*layout);
    }
    const Estimate estimate = open.value_or(Estimate{.step = {.optimizer = 1}});
    const double tokens = 1.0 * costs.job().sequenceLength * costs.job().technique.sequencesPerExample()
                          * estimate.layout.microBatch();
    const double kibibytes = memoryOfBlocks(costs.model(), costs.model().shape.totalsOfKinds(),
                                            costs.execution(estimate.overlapsTensor), estimate.layout)
                                 .layers.front()
                                 .activations
                             / tokens / 1024;
    add(facts, open || (onPlan && !watcher),
        {{"plan_layouts", Fact::count(static_cast<double>(plan.ranking.estimated))},
         {"plan_layout", {text::layoutName(estimate.layout)}},
         {"plan_options", {text::layoutOptions(estimate.layout)}},
         {"plan_fits", yesOrNo(estimate.fits())},
         {"plan_peak", memory(estimate.memory.need())},
         {"plan_weights", memory(estimate.memory.state.weights)},
         {"plan_state", memory(estimate.memory.modelState())},
         {"plan_trained", {text::parameterCount(costs.trainedParameters())}},
         {"plan_activations", memory(estimate.memory.activations)},
         {"plan_tokens", {text::number(tokens), tokens}},
         {"plan_token_activations",
          {Tr::tr("%1 KiB").arg(text::roundNumber(kibibytes)), kibibytes, QStringLiteral("KiB")}},
         {"plan_capacity", memory(costs.capacity())},
         {"plan_step", duration(estimate.step.total())},
         {"plan_bubble", Fact::share(estimate.step.bubble / estimate.step.total())},
         {"plan_mfu", Fact::share(costs.utilisation(estimate))}});
}

Facts quickFactsOf(const Scene& scene)
{
    const Model& model = *scene.scenario.model.value;
    const Hardware hardware = *scene.scenario.hardware();
    Facts facts;
    addDecide(facts, model, hardware);
    addTensor(facts, scene.states.of<TensorState>().setup);
    addCluster(facts, model, hardware, scene.scenario.inputs.cluster);
    addSizing(facts, model, hardware, scene.states.of<ClusterState>().sizing);
    return facts;
}

} // namespace

Facts FactFinder::factsWith(const QString& name, const Scene& scene)
{
    auto known = std::ranges::find(m_known, scene, &std::pair<Scene, Facts>::first);
    Facts& facts =
        known != m_known.end() ? known->second : m_known.emplaceBack(scene, quickFactsOf(scene)).second;
    if (!facts.contains(name) && name.startsWith(u"plan_"))
        addPlan(facts, scene, m_watcher);
    if (!facts.contains(name) && name.startsWith(u"run_"))
        addRun(facts, scene);
    m_stoodIn = m_stoodIn || (!m_watcher && name.startsWith(u"plan_") && scene.screen == planFormat().key);
    return facts;
}

} // namespace shardwise

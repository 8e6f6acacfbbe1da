#include "io/topics/TransformerTopic.h"

#include "core/cluster/Wiring.h"
#include "core/plan/Validity.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelSource.h"
#include "io/serve/Checkpoints.h"
#include "io/serve/ServeText.h"
#include "io/settings/PlanSettings.h"
#include "io/topics/ToySettings.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/LayoutErrorText.h"
#include "text/simulate/LayerLabels.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

SettingRow flagRow(const QString& key, bool& value, const QString& label, const QString& hint)
{
    return {.key = key, .value = bindTo(value), .type = SettingType::flag(), .label = label, .hint = hint};
}

SettingRow degree(const QString& key, int& value, const QString& label, Range allowed = allowedGpuCount)
{
    SettingRow row = toy::count(key, value, allowed, label);
    row.doubles = true;
    return row;
}

SettingRow applying(bool applies, SettingRow row)
{
    row.applies = applies;
    return row;
}

CostModel exampleScenario(const QString& model)
{
    const GpuType gpu = findGpu(u"H100-80GB"_s).value();
    return {findBuiltInModel(model).value(),
            {.gpu = gpu, .gpus = 1, .interconnect = interconnectOf({}, gpu)},
            {}};
}

Fact mebibytes(Bytes bytes)
{
    return {.text = text::mebibytes(bytes), .number = bytes / mebibyte, .unit = Tr::tr("MiB")};
}

Fact milliseconds(Seconds time)
{
    return {.text = text::milliseconds(time), .number = 1000 * time, .unit = Tr::tr("ms")};
}

} // namespace

TransformerSettings TransformerSettings::like(const Layout& layout, const Job& job)
{
    const Technique& technique = job.technique;
    return {.tp = layout.tp(),
            .sequenceParallel = layout.sequenceParallel() || layout.tp() == 1,
            .cp = layout.cp(),
            .ep = layout.ep(),
            .zero3 = layout.zero() == ZeroStage::Weights,
            .replicas = layout.dp(),
            .recompute = layout.recompute() != Recompute::None,
            .selective = layout.recompute() == Recompute::Selective,
            .lora = technique.adapts(),
            .quantised = technique.method == Method::Qlora,
            .sequenceLength = job.sequenceLength,
            .microBatch = layout.microBatch(),
            .job = {.technique = {.attention = technique.attention,
                                  .gradients = technique.gradients,
                                  .precision = technique.precision,
                                  .loraRank = technique.loraRank,
                                  .loraTargets = technique.loraTargets},
                    .pins = {.framework = job.framework},
                    .textbook = !job.framework}};
}

QString TransformerTopic::name() const
{
    return Tr::tr("Transformer");
}

SettingTable TransformerTopic::settings()
{
    SettingTable table = toolbarSettings();
    std::ranges::move(furtherSettings(), std::back_inserter(table));
    for (SettingRow& row : table) {
        if (generates)
            row.applies = QStringList{u"tp"_s, u"generate"_s, u"users"_s, u"seq_len"_s}.contains(row.key);
    }
    return table;
}

SettingTable TransformerTopic::toolbarSettings()
{
    SettingRow kind = toy::count(u"layer"_s, layer, {0, mostLayerKinds - 1}, Tr::tr("Kind of layer"));
    kind.titled = false;
    for (const int each : kindsByCount())
        kind.type.choices.append({{}, text::kindName(m_scenario->model().shape, each)});
    const bool routes = m_scenario && m_scenario->model().shape.hasExperts();
    return {degree(u"tp"_s, tp, u"TP"_s),
            flagRow(u"generate"_s, generates, Tr::tr("Generate"),
                    Tr::tr("The model writes an answer, in place of being trained.")),
            applying(generates, degree(u"users"_s, users, Tr::tr("Users"), {1, 4096})),
            applying(routes, degree(u"ep"_s, ep, u"EP"_s)), applying(kind.type.choices.size() > 1, kind)};
}

SettingTable TransformerTopic::furtherSettings()
{
    SettingTable table{
        flagRow(u"sequence_parallel"_s, sequenceParallel, Tr::tr("Sequence parallelism"),
                Tr::tr("TP's GPUs also share out the tokens of the residual stream.")),
        flagRow(u"zero3"_s, zero3, u"ZeRO-3"_s,
                Tr::tr("The replicas share out the weights, and gather them for each pass.")),
        flagRow(u"recompute"_s, recompute, Tr::tr("Recompute"),
                Tr::tr("The forward pass runs again, so that less has to be kept.")),
        flagRow(u"lora"_s, lora, u"LoRA"_s,
                Tr::tr("The weights are frozen, and small adapters are trained.")),
        degree(u"cp"_s, cp, u"CP"_s),
        degree(u"seq_len"_s, sequenceLength, Tr::tr("Tokens in a sequence"), allowedSequenceLength),
        degree(u"micro_batch"_s, microBatch, Tr::tr("Sequences in a micro-batch"), allowedGlobalBatch),
        toy::count(u"gpu"_s, gpu, {0, allowedGpuCount.most - 1}, Tr::tr("GPU to show")),
        applying(zero3, degree(u"replicas"_s, replicas, Tr::tr("Replicas for ZeRO-3"))),
        applying(recompute, flagRow(u"selective"_s, selective, Tr::tr("Recompute selectively"), {})),
        applying(lora, flagRow(u"quantised"_s, quantised, Tr::tr("Frozen weights in 4 bits (QLoRA)"), {}))};
    SettingTable ofJob = jobSettings(job);
    ofJob << frameworkSetting(job);
    for (SettingRow& row : ofJob) {
        const bool ofAdapters = row.key.startsWith(u"lora_");
        row.hint.clear();
        if (ofAdapters
            || QStringList{u"attention"_s, u"precision"_s, u"grad_precision"_s, u"framework"_s}.contains(
                row.key))
            table << applying(ofAdapters ? lora : row.key != u"grad_precision" || zero3, row);
    }
    // No search chooses a framework here, so an open one means the textbook.
    SettingRow& framework = table.back();
    framework.unsetLabel.clear();
    framework.value.set = [set = framework.value.set, textbook = framework.type.choices.size() - 1](
                              std::optional<double> index) { set(index.value_or(textbook)); };
    for (SettingRow& row : table)
        row.tucked = true;
    return table;
}

double TransformerTopic::gpusNeeded() const
{
    if (generates)
        return tp;
    const double split = 1.0 * tp * cp * (zero3 ? replicas : 1);
    // EP counts only for a model with experts.
    const int experts = m_scenario && m_scenario->model().shape.hasExperts() ? ep : 1;
    return split > allowedGpuCount.most ? split : static_cast<double>(std::lcm(std::llround(split), experts));
}

LayoutSettings TransformerTopic::layoutSettings() const
{
    return {.tp = tp,
            .zero = zero3 ? ZeroStage::Weights : ZeroStage::None,
            .cp = cp,
            .ep = m_scenario->model().shape.hasExperts() ? ep : 1,
            .recompute = !recompute  ? Recompute::None
                         : selective ? Recompute::Selective
                                     : Recompute::Full,
            .sequenceParallel = sequenceParallel};
}

CostModel TransformerTopic::costs() const
{
    Hardware hardware = m_scenario->hardware();
    hardware.gpus = gpuCount();
    Technique technique = job.technique;
    technique.method = !lora ? Method::Full : quantised ? Method::Qlora : Method::Lora;
    return {m_scenario->model(),
            hardware,
            {.sequenceLength = sequenceLength,
             .globalBatch = hardware.gpus / (tp * cp),
             .technique = technique,
             .framework = job.pins.framework}};
}

QString TransformerTopic::problem() const
{
    if (gpusNeeded() > allowedGpuCount.most)
        return Tr::tr("this takes %1 GPUs, and the limit is %2.")
            .arg(text::number(gpusNeeded()), text::number(allowedGpuCount.most));
    if (!m_scenario)
        return {};
    if (generates) {
        const auto fault = faultOf(served(), {.tp = tp});
        return fault && fault->kind != ServingFault::Kind::Kernel ? faultSentence(*fault) : QString();
    }
    if (const auto longest = m_scenario->model().shape.embedding.longestSequence();
        sequenceLength > longest.value_or(sequenceLength))
        return Tr::tr("this model has learned only %1 positions.").arg(text::number(*longest));
    const auto layout = layoutFor(costs(), layoutSettings());
    return layout ? QString() : text::causeOf(layout.error());
}

void TransformerTopic::draw(SeededRandom& random)
{
    example = random.pick(std::array{u"Llama 3 8B"_s, u"Llama 3 70B"_s, u"Llama 2 7B"_s});
    tp = 2 << random.below(3);
    sequenceParallel = random.below(2) == 0;
    cp = random.between(1, 2);
    sequenceLength = 2048 << random.below(3);
}

void TransformerTopic::adopt(const std::optional<CostModel>& scenario)
{
    m_scenario = std::make_shared<const CostModel>(
        scenario && example.isEmpty() ? *scenario
                                      : exampleScenario(example.isEmpty() ? u"Llama 3 70B"_s : example));
    const ModelShape& shape = m_scenario->model().shape;
    layer = std::min(layer, static_cast<int>(shape.kinds.size()) - 1);
    sequenceLength = std::min(sequenceLength, shape.embedding.longestSequence().value_or(sequenceLength));
    if (!m_scenario->hardware().gpu.hasFp8() || (lora && quantised))
        job.technique.precision = Precision::Bf16;

    // Each degree is halved until it suits the model, while the later ones are held at 1.
    const std::array degrees{&tp, &cp, &ep, &replicas};
    std::array<int, degrees.size()> wishes{};
    std::ranges::transform(degrees, wishes.begin(), [](int* each) { return std::exchange(*each, 1); });
    for (std::size_t index = 0; index < degrees.size(); ++index) {
        int& value = *degrees.at(index) = wishes.at(index);
        while (value > 1 && !problem().isEmpty())
            value /= 2;
    }
}

std::vector<int> TransformerTopic::kindsByCount() const
{
    if (!m_scenario)
        return {};
    const ModelShape& shape = m_scenario->model().shape;
    std::vector<int> kinds(shape.kinds.size());
    std::iota(kinds.begin(), kinds.end(), 0);
    std::ranges::stable_sort(kinds, std::greater(), [&shape](int kind) { return shape.layersOfKind(kind); });
    return kinds;
}

QString TransformerTopic::subject() const
{
    if (!m_scenario)
        return name();
    return (generates ? Tr::tr("%1 answering") : Tr::tr("One layer of %1"))
        .arg(text::modelName(m_scenario->model()));
}

QString TransformerTopic::remark() const
{
    return gpuCount() > 1 && !generates
               ? Tr::tr("as GPU %1 sees it").arg(text::number(std::min(gpu, gpuCount() - 1)))
               : QString();
}

sim::LayerDiagram TransformerTopic::diagram() const
{
    CostModel priced = costs();
    const Layout layout = layoutFor(priced, layoutSettings()).value().withSchedule(microBatch, 1);
    return {std::move(priced), layout, kindsByCount().at(layer), std::min(gpu, gpuCount() - 1)};
}

ServingModel TransformerTopic::served() const
{
    Hardware hardware = m_scenario->hardware();
    hardware.gpus = tp;
    return servingOf(m_scenario->model(), hardware,
                     {.prompt = sequenceLength, .answer = sim::Generation::answerLength, .users = users});
}

QStringList TransformerTopic::factNames() const
{
    if (generates)
        return {u"run_prefill"_s, u"run_first_cache"_s, u"run_cache"_s,
                u"run_reading"_s, u"run_arithmetic"_s,  u"run_in_all"_s};
    return {u"run_tokens"_s,     u"run_parameters"_s, u"run_trained"_s, u"run_weights"_s,
            u"run_layer_kept"_s, u"run_layer_sent"_s, u"run_work"_s,    u"run_traffic"_s};
}

QList<Fact> TransformerTopic::facts(int /*seed*/) const
{
    if (generates) {
        const std::vector<sim::Generation::Pass> passes = generation().passes();
        const sim::Generation::Pass& second = passes.at(1);
        const auto cache = [](Bytes bytes) {
            return Fact{.text = text::smallMemory(bytes), .number = bytes / gibibyte, .unit = Tr::tr("GiB")};
        };
        return {milliseconds(passes.front().total),
                cache(passes.front().cache),
                cache(passes.back().cache),
                milliseconds(second.reading()),
                milliseconds(second.arithmetic),
                {text::roundNumber(users / second.total), users / second.total}};
    }
    const sim::LayerDiagram shown = diagram();
    const auto total = [&shown](double LayerStep::* value) {
        return totalOf(shown.steps(), LayerStep::Pass::Forward, value);
    };
    const auto inMillions = [](double count) {
        return Fact{.text = text::parameterCount(count), .number = count / 1e6, .unit = Tr::tr("million")};
    };
    return {{text::number(std::ceil(shown.stream().rows)), std::ceil(shown.stream().rows)},
            inMillions(total(&LayerStep::parameters)),
            inMillions(total(&LayerStep::trained)),
            mebibytes(total(&LayerStep::weights)),
            mebibytes(total(&LayerStep::kept)),
            mebibytes(sentIn(shown.steps(), LayerStep::Pass::Forward)),
            milliseconds(shown.forwardWork()),
            milliseconds(shown.forwardTraffic())};
}

Experiment transformerTopic(const TransformerSettings& settings)
{
    return std::make_unique<TransformerTopic>(settings);
}

} // namespace shardwise::io

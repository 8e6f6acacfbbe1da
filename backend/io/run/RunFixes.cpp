#include "io/run/RunFixes.h"

#include "core/plan/Validity.h"
#include "io/cluster/GpuCatalogue.h"

#include <bit>
#include <ranges>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr int shortestUsefulSequence = 256;
constexpr double leastSaving = 0.05;

/// A run with some keys changed.
struct Trial {
    Reading run;
    Told told;
    QList<RunLever> levers;
    QMap<QString, RunEdit> edits;
};

/// Sets the count in every key that states it, since DeepSpeed's JSON has to agree with the trainer.
Edits countEdits(const Reading& run, const QString& setting, double count)
{
    Edits edits;
    const QStringList value{QString::number(count, 'f', 0)};
    const auto rules = run.tool->rules | std::views::reverse;
    const auto rule = std::ranges::find(rules, setting, &KeyRule::setting);
    if (rule == rules.end())
        return {};
    for (const QString& key : rule->keys) {
        if (run.find({key}) != nullptr)
            edits.emplace_back(key, value);
    }
    return edits.isEmpty() ? Edits{{rule->keys.first(), value}} : edits;
}

QList<Edits> smallerBatches(const Reading& run)
{
    QList<Edits> options;
    const int micro = run[u"micro_batch"_s].toInt();
    for (int smaller = std::min(micro / 2, 512); smaller >= 1; --smaller) {
        if (micro % smaller != 0)
            continue;
        Edits edits = countEdits(run, u"micro_batch"_s, smaller)
                      + countEdits(run, u"accumulation"_s, run.numberOf(u"accumulation"_s) * micro / smaller);
        // These two accumulate up to a global batch, which has to be stated to stay the same.
        if (const QString framework = run[u"framework"_s];
            (framework == u"megatron" || framework == u"torchtitan")
            && run.facts[u"global_batch"_s].origin != RunFact::Origin::File)
            edits.emplace_back(framework == u"megatron" ? u"global_batch_size"_s
                                                        : u"training.global_batch_size"_s,
                               QStringList{run[u"global_batch"_s]});
        options << edits;
    }
    return options;
}

/// A run that has DeepSpeed's or FSDP's own keys is changed in those.
std::optional<QList<Edits>> shardingEdits(const Reading& run, RunLever lever)
{
    const bool json = run.findSection(u"ds."_s) != nullptr;
    const QString section = json ? u"ds.zero_optimization."_s : u"accelerate.deepspeed_config."_s;
    const QString stage = section + (json ? u"stage"_s : u"zero_stage"_s);
    if (run.find({stage}) == nullptr)
        return run[u"framework"_s] == u"transformers" && run[u"zero"_s] != u"0"
                   ? std::optional(QList<Edits>())
                   : std::nullopt;
    const auto toHost = [&](const QString& part) {
        return Edits{{section + part + (json ? u".device"_s : u"_device"_s), {u"cpu"_s}}};
    };
    const Edits three{{stage, {u"3"_s}}};
    if (lever == RunLever::Shard)
        return QList{Edits{{stage, {QString::number(std::max(2, run[u"zero"_s].toInt()))}}}, three};
    return QList{toHost(u"offload_optimizer"_s),
                 three + toHost(u"offload_optimizer"_s) + toHost(u"offload_param"_s)};
}

/// The sets of edits that apply a lever, the smallest change first.
QList<Edits> optionsOf(const Reading& run, RunLever lever)
{
    if (lever == RunLever::MicroBatch)
        return smallerBatches(run);
    if (lever == RunLever::Length) {
        QList<Edits> options;
        for (auto length = std::bit_floor(run[u"seq_len"_s].toUInt() - 1); length >= shortestUsefulSequence;
             length /= 2)
            options << countEdits(run, u"seq_len"_s, length);
        return options;
    }
    if (const auto own =
            lever == RunLever::Shard || lever == RunLever::Offload ? shardingEdits(run, lever) : std::nullopt)
        return *own;
    // No tool has a key for the loss of DPO.
    if (lever == RunLever::Loss && run[u"objective"_s] == u"dpo")
        return {};
    Edits edits = run.tool->levers.value(lever);
    // A launch folder has its own key for the loss, and Transformers has renamed the one for recompute.
    if (lever == RunLever::Loss && run.find({u"full_logits"_s}) != nullptr)
        edits = {{u"full_logits"_s, {u"false"_s}}};
    if (lever == RunLever::Recompute && run.facts[u"recompute"_s].from.written == u"activation_checkpointing")
        edits = {{u"activation_checkpointing"_s, {u"true"_s}}};
    // Adapters that the run already has keep their rank and targets.
    edits.removeIf(
        [&run](const auto& edit) { return run[u"method"_s] != u"full" && edit.first.startsWith(u"lora_"); });
    return edits.isEmpty() ? QList<Edits>() : QList<Edits>{edits};
}

/// Sharding and offload do not always go with 8-bit Adam, so each option is also tried with the usual one.
QList<Edits> withPlainAdam(const Reading& run, QList<Edits> options)
{
    const QString key = run.find({u"optim"_s}) != nullptr ? u"optim"_s : u"optimizer"_s;
    if (run[u"optimizer"_s] == u"adam-8bit" && run.find({key}) != nullptr) {
        for (qsizetype index = 0, count = options.size(); index < count; ++index)
            options << options[index] + Edits{{key, {u"adamw_torch"_s}}};
    }
    return options;
}

/// Where a key is, or where it would go.
Given placeOf(const Reading& run, const QString& key)
{
    const RunFiles& files = run.files;
    if (files.keys.contains(key) && files.keys[key].syntax != Syntax::Log)
        return files.keys[key];
    if (const QString prefix = key.section(u'.', 0, 0) + u'.'; prefix == u"ds." || prefix == u"accelerate.")
        return {.file = run.findSection(prefix)->file,
                .syntax = run.findSection(prefix)->syntax,
                .written = key.sliced(prefix.size())};
    if (!files.config.isEmpty())
        return {.file = files.config, .syntax = files.configSyntax, .written = key};
    return {.file = files.launch.file,
            .syntax = run.tool->overrides,
            .written = run.tool->hyphenates ? QString(key).replace(u'_', u'-') : key};
}

RunEdit editOf(const Reading& run, const Given& given)
{
    const QString value = given.text();
    const bool bare = value == u"true" || value == u"false" || value.toInt() > 0;
    const QString quoted = bare ? value : u'"' + value + u'"';
    const QString leaf = given.written.section(u'.', -1);
    RunEdit edit{.file = given.file,
                 .line = given.line,
                 .section = given.written.section(u'.', 0, -2),
                 .syntax = given.syntax};
    if (given.syntax == Syntax::Flag || given.syntax == Syntax::Assignment)
        edit.section.clear();
    if (given.syntax == Syntax::Flag)
        edit.text =
            u"--"_s + given.written + (value == u"true" && run.tool->hasSwitches ? QString() : u' ' + value);
    else if (given.syntax == Syntax::Assignment)
        edit.text = given.written + u'=' + value;
    else if (given.syntax == Syntax::Yaml)
        edit.text = leaf + u": "_s + (leaf == u"plugins" ? u'[' + given.values.join(u", ") + u']' : value);
    else
        edit.text =
            given.syntax == Syntax::Json ? u"\"%1\": %2"_s.arg(leaf, quoted) : u"%1 = %2"_s.arg(leaf, quoted);
    return edit;
}

Trial changed(Trial trial, RunLever lever, const Edits& edits)
{
    RunFiles files = trial.run.files;
    for (const auto& [key, values] : edits) {
        Given given = placeOf(trial.run, key);
        if (given.values == values || (key == u"plugins" && given.values.contains(values.first())))
            continue;
        const QString old = trial.edits.contains(key) ? trial.edits[key].old
                            : given.values.isEmpty()  ? QString()
                                                      : editOf(trial.run, given).text;
        given.values = key == u"plugins" ? given.values + values : values;
        given.state = Given::State::Known;
        files.keys.insert(key, given);
        trial.edits.insert(key, editOf(trial.run, given))->old = old;
    }
    // What the log and the user said of the old run would hide the change.
    const Reading unaided = readRun(trial.run.files);
    for (const QString& setting : {u"micro_batch"_s, u"accumulation"_s, u"seq_len"_s}) {
        if (!edits.isEmpty()
            && (lever == RunLever::Length ? setting == u"seq_len"
                                          : lever == RunLever::MicroBatch && setting != u"seq_len"))
            files.keys.remove(u"log."_s + setting);
    }
    const Reading after = readRun(files);
    for (const QString& setting : trial.told.settings.keys()) {
        if (setting != u"gpus" && setting != u"global_batch" && after[setting] != unaided[setting])
            trial.told.settings.remove(setting);
    }
    trial.run = readRun(files, trial.told.settings);
    trial.levers << lever;
    return trial;
}

bool changesWhatIsTrained(const RunFix& fix)
{
    return std::ranges::any_of(
        fix.levers, [](RunLever lever) { return lever >= RunLever::Lora && lever <= RunLever::Length; });
}

/// No estimate covers an evaluation in larger batches, so every fix also brings those down.
RunFix fixFrom(Trial trial, const PricedRun& after)
{
    if (trial.run.evaluatesMore)
        trial = changed(trial, RunLever::Evaluation,
                        {{u"per_device_eval_batch_size"_s, {trial.run[u"micro_batch"_s]}}});
    return {trial.levers, trial.edits.values(), after, trial.run};
}

class FixFinder {
public:
    FixFinder(const Reading& run, const Told& told, const PricedRun& before)
        : m_start{run, told}, m_before(before)
    {
    }

    [[nodiscard]] QList<RunFix> all() const
    {
        QList<RunFix> fixes;
        for (int lever = 0; lever <= static_cast<int>(RunLever::Length); ++lever) {
            if (const std::optional<RunFix> fix = fixOf(pulled(m_start, static_cast<RunLever>(lever))))
                fixes << *fix;
        }
        // Adapters and shorter sequences change what is trained, so a way without them is worth several
        // edits.
        if (fixes.isEmpty() || changesWhatIsTrained(fixes.first())) {
            if (const std::optional<RunFix> fix = combined();
                fix && (fixes.isEmpty() || !changesWhatIsTrained(*fix)))
                fixes.prepend(*fix);
        }
        return fixes + onOtherHardware();
    }

private:
    [[nodiscard]] std::optional<PricedRun> priceOf(const Trial& trial) const
    {
        const Read<PricedRun> priced =
            missingFrom(trial.run, trial.told).isEmpty() ? priceRun(trial.run, trial.told) : refuse({}, {});
        // A run that already breaks one of the framework's rules must have a way round them.
        const auto breaksRule = [](const PricedRun& run) {
            const std::optional<Framework> framework = run.costs.job().framework;
            return framework && objectionOf(*framework, run.costs, run.estimate.layout);
        };
        return priced && (!breaksRule(*priced) || breaksRule(m_before)) ? std::optional(*priced)
                                                                        : std::nullopt;
    }

    [[nodiscard]] std::optional<RunFix> fixOf(const Trial& trial) const
    {
        // If the run failed where the estimate has room, the change has to free what was asked for, and more
        // than the estimate could be off by.
        const std::optional<OutOfMemory>& failure = m_start.run.files.failure;
        const Bytes spare = m_before.costs.capacity() - m_before.estimate.need();
        const std::optional<PricedRun> after = priceOf(trial);
        if (!after || !after->estimate.surelyFits()
            || after->costs.capacity() - after->estimate.need()
                   <= (failure && spare > 0
                           ? spare + std::max(failure->tried, leastSaving * failure->capacity)
                           : spare))
            return std::nullopt;
        return fixFrom(trial, *after);
    }

    /// The gentlest option that is enough, or else the one that saves most. Unchanged if none saves anything.
    [[nodiscard]] Trial pulled(const Trial& trial, RunLever lever) const
    {
        Trial best = trial;
        const QList<Edits> options = optionsOf(trial.run, lever);
        const bool spreads = lever == RunLever::Shard || lever == RunLever::Offload;
        for (const Edits& edits : spreads ? withPlainAdam(trial.run, options) : options) {
            Trial option = changed(trial, lever, edits);
            const std::optional<PricedRun> priced = priceOf(option);
            if (!priced || priced->estimate.need() >= priceOf(best)->estimate.need()
                || priced->estimate.shortOfRam)
                continue;
            if (fixOf(option))
                return option;
            best = option;
        }
        return best;
    }

    [[nodiscard]] Trial pulled(const QList<RunLever>& levers) const
    {
        Trial trial = m_start;
        for (const RunLever lever : levers) {
            if (!fixOf(trial))
                trial = pulled(trial, lever);
        }
        return trial;
    }

    /// Applies the levers in their order until the run fits, and then drops each that is not needed.
    [[nodiscard]] std::optional<RunFix> combined() const
    {
        QList<RunLever> levers;
        for (int lever = 0; lever <= static_cast<int>(RunLever::Length); ++lever)
            levers << static_cast<RunLever>(lever);
        levers = pulled(levers).levers;
        for (qsizetype index = levers.size() - 1; index >= 0; --index) {
            QList<RunLever> fewer = levers;
            fewer.removeAt(index);
            if (fixOf(pulled(fewer)))
                levers = fewer;
        }
        return fixOf(pulled(levers));
    }

    [[nodiscard]] QList<RunFix> onOtherHardware() const
    {
        QList<RunFix> fixes;
        Trial trial = m_start;
        for (int gpus = 2 * m_before.costs.hardware().gpus;
             fixes.isEmpty() && gpus <= 8 * m_before.costs.hardware().gpus; gpus *= 2) {
            RunFiles files = m_start.run.files;
            files.keys.remove(u"log.global_batch"_s);
            trial.told.settings.insert(u"gpus"_s, QString::number(gpus));
            trial.run = readRun(files, trial.told.settings);
            if (const std::optional<RunFix> fix = fixOf(trial))
                fixes << *fix;
        }
        std::vector<GpuType> larger = gpuCatalogue();
        std::ranges::stable_sort(larger, {}, &GpuType::memory);
        trial = m_start;
        for (const GpuType& gpu : larger) {
            trial.told.gpu = gpu;
            // Only types from the same maker that are no slower.
            const bool alike = gpu.peakFlops >= m_start.told.gpu->peakFlops
                               && (gpu.architecture == Architecture::Cdna)
                                      == (m_start.told.gpu->architecture == Architecture::Cdna);
            if (const std::optional<RunFix> fix =
                    alike && gpu.memory > m_start.told.gpu->memory ? fixOf(trial) : std::nullopt)
                return fixes << *fix;
        }
        return fixes;
    }

    Trial m_start;
    const PricedRun& m_before;
};

} // namespace

RunFix evaluationFix(const Reading& run, const Told& told, const PricedRun& priced)
{
    return fixFrom({run, told}, priced);
}

QList<RunFix> fixesFor(const Reading& run, const Told& told, const PricedRun& before)
{
    // A log alone has no key to change.
    QList<RunFix> fixes = FixFinder(run, told, before).all();
    fixes.removeIf(
        [](const RunFix& fix) { return std::ranges::count(fix.edits, QString(), &RunEdit::file) > 0; });
    return fixes;
}

} // namespace shardwise::io

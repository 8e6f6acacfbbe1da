#include "io/decide/DecideReport.h"

#include "core/cost/Accuracy.h"
#include "core/decide/Decide.h"
#include "io/JsonValues.h"
#include "io/settings/PlanSettings.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString wordFor(Strategy strategy)
{
    switch (strategy) {
    case Strategy::SingleGpu: return u"single-gpu"_s;
    case Strategy::Data: return u"dp"_s;
    case Strategy::ZeroData: return u"zero-dp"_s;
    case Strategy::TensorData: return u"tp-dp"_s;
    case Strategy::TensorPipelineData: break;
    }
    return u"tp-pp-dp"_s;
}

QString wordFor(Shortfall::Cause cause)
{
    switch (cause) {
    case Shortfall::Cause::Memory: return u"memory"_s;
    case Shortfall::Cause::Division: return u"division"_s;
    case Shortfall::Cause::FewLayers: break;
    }
    return u"few-layers"_s;
}

QString wordFor(Assumption what)
{
    switch (what) {
    case Assumption::Shape: return u"shape"_s;
    case Assumption::GpuSpeed: return u"gpu-speed"_s;
    case Assumption::GpusPerNode: return u"gpus-per-node"_s;
    case Assumption::FastGroup: return u"fast-group"_s;
    case Assumption::Network: return u"network"_s;
    case Assumption::Oversubscription: break;
    }
    return u"oversubscription"_s;
}

QJsonValue stageThreeOf(const Decision& decision)
{
    if (!decision.stageThree)
        return {};
    return QJsonObject{{u"overhead_percent"_s, 100 * decision.stageThree->estimate.step.overheadShare()},
                       {u"runs_with"_s, runsWith(*decision.stageThree)}};
}

QJsonObject jsonOf(const Fit& fit)
{
    const StepTime& step = fit.fitCheck.estimate.step;
    const auto percentOf = [&](Seconds time) { return 100 * time / step.total(); };
    return {{u"strategy"_s, wordFor(fit.strategy)},
            {u"tp"_s, fit.layout.tp()},
            {u"pp"_s, fit.layout.pp()},
            {u"dp"_s, fit.layout.dp()},
            {u"zero"_s, static_cast<int>(fit.layout.zero())},
            {u"last_resort"_s, fit.lastResort},
            {u"per_gpu_bytes"_s, whole(fit.perGpu.total())},
            {u"overhead_percent"_s, percentOf(step.overhead())},
            {u"overhead_parts_percent"_s, QJsonObject{{u"tp"_s, percentOf(step.passes.tensorParallel)},
                                                      {u"ep"_s, percentOf(step.passes.expertParallel)},
                                                      {u"pp"_s, percentOf(step.pipeline())},
                                                      {u"dp"_s, percentOf(step.dataParallel)}}},
            {u"runs_with"_s, runsWith(fit.fitCheck)},
            {u"seq_len"_s, fit.fitCheck.job.sequenceLength},
            {u"global_batch"_s, fit.fitCheck.job.globalBatch}};
}

QJsonObject jsonOf(const Shortfall& shortfall)
{
    return {{u"strategy"_s, u"does-not-fit"_s},
            {u"cause"_s, wordFor(shortfall.cause)},
            {u"minimum_gpus"_s, orNull(shortfall.minimumGpus)},
            {u"fewer_gpus"_s, orNull(shortfall.fewerGpus)}};
}

} // namespace

QJsonValue runsWith(const FitCheck& fitCheck)
{
    if (!fitCheck.runs())
        return {};
    const Layout& layout = fitCheck.estimate.layout;

    // Options that equal the defaults of `estimate` are left out.
    PlanInputs inputs{.sequenceLength = fitCheck.job.sequenceLength,
                      .globalBatch = fitCheck.job.globalBatch,
                      .technique = fitCheck.job.technique};
    inputs.pins[Setting::MicroBatch] = layout.microBatch();
    inputs.pins[Setting::Recompute] = static_cast<int>(layout.recompute());
    if (layout.ep() > 1)
        inputs.pins[Setting::Ep] = layout.ep();
    return changedSettings({}, inputs);
}

QJsonArray assumedIn(const Model& model, const Hardware& hardware)
{
    QJsonArray keys;
    for (const Assumption what : assumptionsIn(model, hardware))
        keys << wordFor(what);
    return keys;
}

QJsonObject toJson(const Decision& decision)
{
    QJsonObject report = std::visit([](const auto& verdict) { return jsonOf(verdict); }, decision.verdict);
    // Every report has every key: those of the other kind of verdict are null.
    for (const QString& key : jsonOf(Fit()).keys() + jsonOf(Shortfall()).keys()) {
        if (!report.contains(key))
            report.insert(key, QJsonValue());
    }

    QJsonArray answers;
    for (const Check& check : decision.checks)
        answers << check.answer();
    const Hardware& hardware = decision.hardware;
    report.insert(u"answers", answers);
    report.insert(u"stage_three", stageThreeOf(decision));
    report.insert(u"parameters", whole(decision.model.parameters));
    report.insert(u"gpus", hardware.gpus);
    report.insert(u"gpu", QString::fromStdString(hardware.gpu.name));
    report.insert(u"training_bytes", whole(wholeModelState(decision.model.parameters).total()));
    report.insert(u"gpu_bytes", whole(hardware.gpu.memory));
    report.insert(u"usable_bytes", whole(usableMemory(hardware.gpu)));
    return report;
}

} // namespace shardwise::io

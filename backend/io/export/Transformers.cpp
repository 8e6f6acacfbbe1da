#include "io/export/Writers.h"
#include "io/plan/JobSettings.h"
#include "text/Notes.h"
#include "text/Tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {

QString scriptSettings(const PlannedRun& run)
{
    const Job& job = run.costs.job();
    const Layout& layout = run.estimate.layout;
    const auto rounded = [](double value) { return QString::number(value, 'g', 3).toDouble(); };
    QJsonObject settings{
        {u"sequence_length"_s, job.sequenceLength},
        {u"micro_batch"_s, layout.microBatch()},
        {u"accumulation"_s, run.estimate.microBatches},
        {u"steps"_s, run.steps()},
        {u"smoke_steps"_s, smokeSteps},
        {u"learning_rate"_s, run.learningRate()},
        {u"from_scratch"_s, run.budget.purpose == Purpose::PreTraining && !job.technique.adapts()},
        {u"attention"_s, job.technique.attention == AttentionKernel::Flash ? u"sdpa"_s : u"eager"_s},
        {u"recompute"_s, layout.recompute() == Recompute::Full},
        {u"zero"_s, static_cast<int>(layout.zero())},
        {u"tensor_parallel"_s, layout.tp()},
        {u"deepspeed"_s, run.target == Target::DeepSpeed},
        {u"predicted_gib"_s, rounded(run.estimate.memory.allocated() / gibibyte)},
        {u"predicted_seconds"_s, rounded(run.estimate.step.total())}};
    const QStringList shared{u"method"_s,    u"lora_rank"_s, u"lora_targets"_s,
                             u"optimizer"_s, u"offload"_s,   u"loss"_s};
    for (const JobSetting& setting : jobSettings()) {
        if (shared.contains(setting.key))
            settings.insert(setting.key, setting.jsonIn(PlanInputs::of(job, run.budget)));
    }
    return QString::fromUtf8(QJsonDocument(settings).toJson().trimmed());
}

Read<Exported> writeTransformers(const PlannedRun& run)
{
    const Technique& technique = run.costs.job().technique;
    const bool sharded = run.estimate.layout.zero() == ZeroStage::Weights && run.estimate.layout.dp() > 1;
    return Exported{
        .text = scriptSettings(run),
        .notes = text::applicable({{technique.adapts() && sharded,
                                    Tr::tr("The estimate keeps each layer's input twice, as runs under FSDP1 "
                                           "did. The script uses FSDP2, and may need less.")}}),
        .byHand = {Tr::tr("These are the settings of train.py, which comes with the launch files.")}};
}

} // namespace shardwise::io

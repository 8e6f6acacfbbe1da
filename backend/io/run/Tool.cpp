#include "io/run/Tool.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

void readLogged(Reading& run)
{
    for (const QString& setting : {u"step_seconds"_s, u"tokens_per_second_per_gpu"_s, u"peak_gib"_s,
                                   u"micro_batch"_s, u"accumulation"_s, u"global_batch"_s, u"seq_len"_s}) {
        if (const Given* given = run.find({u"log."_s + setting}))
            run.set(setting, given->text(), given);
    }
}

/// Any three of the micro-batch, the accumulation, the global batch and the GPUs give the fourth.
void completeBatch(Reading& run)
{
    double perReplica = 1;
    for (const QString& degree : {u"tp"_s, u"pp"_s, u"cp"_s})
        perReplica *= run.facts.contains(degree) ? run.numberOf(degree)
                      : run.tool->name.isEmpty() || run[u"framework"_s] == u"transformers"
                              || run[u"framework"_s] == u"deepspeed"
                          ? 1
                          : 0;
    const double micro = run.numberOf(u"micro_batch"_s);
    // A bare log does not say how many GPUs share a replica, unless it is Trainer's.
    if (run.facts.contains(u"accumulation"_s) && run.find({u"log.seq_len"_s}) == nullptr)
        run.workOut(u"gpus"_s,
                    perReplica * run.numberOf(u"global_batch"_s) / (micro * run.numberOf(u"accumulation"_s)));
    const double replicas = run.numberOf(u"gpus"_s) / perReplica;
    run.workOut(u"global_batch"_s, micro * run.numberOf(u"accumulation"_s) * replicas);
    run.workOut(u"accumulation"_s, run.numberOf(u"global_batch"_s) / (micro * replicas));
    run.workOut(u"micro_batch"_s,
                run.numberOf(u"global_batch"_s) / (run.numberOf(u"accumulation"_s) * replicas));

    const double tokens = run.numberOf(u"global_batch"_s) * run.numberOf(u"seq_len"_s);
    const double rate = tokens / (run.numberOf(u"gpus"_s) * run.numberOf(u"step_seconds"_s));
    // Trainer's sequences may be shorter than their limit.
    if (run[u"framework"_s] == u"megatron" && rate > 0 && std::isfinite(rate))
        run.facts.insert(u"tokens_per_second_per_gpu"_s, {QString::number(rate), RunFact::Origin::WorkedOut});
}

} // namespace

Reading readRun(const RunFiles& files, const QMap<QString, QString>& typed)
{
    static const QList<Tool> tools = QList{vllmTool()} + pretrainingTools() + fineTuningTools();
    Reading run{.files = files};
    run.tool = &*std::ranges::find_if(tools, [&run](const Tool& tool) { return tool.isUsedBy(run); });
    if (const Given* model = run.find(run.tool->modelKeys))
        run.set(u"model_name"_s, model->text(), model);
    for (const KeyRule& rule : run.tool->rules)
        run.apply(rule);
    if (!run.tool->serves)
        readGpuCount(run);
    const auto takeTyped = [&] {
        for (const auto& [setting, value] : typed.asKeyValueRange())
            run.facts.insert(setting, {value, RunFact::Origin::User});
    };
    // Some defaults follow from the GPU count, which the user may have given.
    takeTyped();
    run.tool->readRest(run);
    readLogged(run);
    if (typed.contains(u"global_batch"_s))
        run.facts.remove(u"accumulation"_s);
    takeTyped();
    if (run[u"method"_s] == u"full") {
        run.facts.remove(u"lora_rank"_s);
        run.facts.remove(u"lora_targets"_s);
    }
    if (!run.tool->serves)
        completeBatch(run);
    return run;
}

} // namespace shardwise::io

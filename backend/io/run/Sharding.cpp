#include "io/run/Tool.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// A key of DeepSpeed's ZeRO section, in its JSON or written into the trainer's config.
QStringList zeroKeys(const QString& key)
{
    return {u"ds.zero_optimization."_s + key, u"deepspeed.zero_optimization."_s + key};
}

/// A key of FSDP, in each place and spelling.
QStringList fsdpKeys(const QString& key)
{
    return {u"fsdp_"_s + key, u"fsdp_config."_s + key, u"fsdp_config.fsdp_"_s + key,
            u"accelerate.fsdp_config.fsdp_"_s + key};
}

/// The configs that ship with a tool say in their names what they do.
bool readShippedConfig(Reading& run, const Given& named)
{
    static const QRegularExpression shipped(
        uR"(^(?|zero(\d)(_offload)?|examples/deepspeed/ds_z(\d)(_offload)?_config\.json|deepspeed_configs/zero(\d)(?:_bf16)?\.json)$)"_s);
    const QRegularExpressionMatch match = shipped.match(named.text());
    if (!match.hasMatch())
        return false;
    run.set(u"zero"_s, match.captured(1), &named);
    run.set(u"offload"_s,
            !match.hasCaptured(2)       ? u"none"_s
            : match.captured(1) == u"3" ? u"all"_s
                                        : u"optimizer"_s,
            &named);
    return true;
}

void readDeepSpeed(Reading& run)
{
    const auto device = [&run](const QString& part) {
        return run.findOn(zeroKeys(part + u".device"_s)
                          << part + u"_device"_s << u"accelerate.deepspeed_config."_s + part + u"_device"_s);
    };
    const Given* stage =
        run.find(zeroKeys(u"stage"_s) << u"zero_stage"_s << u"accelerate.deepspeed_config.zero_stage"_s);
    const Given* json = run.findSection(u"ds."_s);
    if (const Given* named = run.findOn({u"deepspeed"_s});
        json == nullptr && named != nullptr && readShippedConfig(run, *named))
        return;
    if (stage == nullptr && json == nullptr)
        return;
    run.set(u"zero"_s, stage != nullptr ? stage->text() : u"0"_s, stage);
    // Weights are offloaded only under ZeRO-3, and nothing without ZeRO.
    // Both keys are looked up all the same, since a fix may raise the stage.
    const std::array devices{device(u"offload_param"_s), device(u"offload_optimizer"_s)};
    const Given* weights = run[u"zero"_s] == u"3" ? devices[0] : nullptr;
    const Given* optimizer = run[u"zero"_s] != u"0" ? devices[1] : nullptr;
    if (weights != nullptr && optimizer == nullptr)
        run.leaveOut(weights);
    run.set(u"offload"_s,
            optimizer == nullptr ? u"none"_s
            : weights != nullptr ? u"all"_s
                                 : u"optimizer"_s,
            optimizer != nullptr ? optimizer : stage);
    if (optimizer != nullptr && optimizer->text() == u"nvme")
        run.leaveOut(optimizer);
    run.apply({u"grad_precision"_s,
               {u"ds.data_types.grad_accum_dtype"_s},
               {},
               {{u"fp32"_s, u"fp32"_s}, {u"on"_s, u"bf16"_s}}});
    run.apply({u"tp"_s, {u"ds.tensor_parallel.autotp_size"_s}});
}

void readFsdp(Reading& run, const Given& sign)
{
    const Given* strategy =
        run.find(fsdpKeys(u"sharding_strategy"_s) + fsdpKeys(u"reshard_after_forward"_s) << u"fsdp"_s);
    const QString words = strategy != nullptr ? strategy->values.join(u' ').toLower() : QString();
    const Given* from = strategy != nullptr ? strategy : &sign;
    // Accelerate once numbered the strategies.
    const bool keepsWeights = words.contains(u"shard_grad_op") || words == u"2" || words == u"false";
    run.set(u"zero"_s,
            words.contains(u"no_shard") || words == u"3" ? u"0"_s
            : keepsWeights                               ? u"2"_s
                                                         : u"3"_s,
            from);
    if (words.contains(u"hybrid") || words == u"4" || words == u"5")
        run.leaveOut(strategy);
    const Given* offload = run.findOn(fsdpKeys(u"offload_params"_s) + fsdpKeys(u"cpu_offload"_s));
    const bool offloads = offload != nullptr
                          || (run.find({u"fsdp"_s}) != nullptr
                              && run.find({u"fsdp"_s})->values.join(u' ').contains(u"offload"));
    run.set(u"offload"_s, offloads ? u"all"_s : u"none"_s, offload != nullptr ? offload : from);
    if (const Given* recompute = run.findOn(fsdpKeys(u"activation_checkpointing"_s)))
        run.set(u"recompute"_s, u"full"_s, recompute);
}

} // namespace

void readSharding(Reading& run)
{
    const Given* kind = run.find({u"accelerate.distributed_type"_s});
    const QString ofAccelerate = kind != nullptr ? kind->text() : QString();
    const bool deepSpeed =
        ofAccelerate == u"DEEPSPEED" || run.findOn({u"deepspeed"_s, u"use_deepspeed"_s}) != nullptr
        || run.findSection(u"ds."_s) != nullptr || run.findSection(u"deepspeed."_s) != nullptr;
    const Given* fsdp = ofAccelerate == u"FSDP" ? kind : run.findOn({u"fsdp"_s, u"use_fsdp"_s});
    if (fsdp == nullptr && run.tool->shardsBySection)
        fsdp = run.findSection(u"fsdp_config."_s);

    if (!run.tool->name.isEmpty() || deepSpeed)
        run.facts.insert(u"framework"_s,
                         {deepSpeed ? u"deepspeed"_s : u"transformers"_s, RunFact::Origin::WorkedOut});
    if (deepSpeed) {
        readDeepSpeed(run);
    } else if (fsdp != nullptr) {
        readFsdp(run, *fsdp);
    } else if (kind != nullptr
               || (!run.tool->name.isEmpty()
                   && (!run.files.launch.has(u"accelerate") || run.findOn({u"multi_gpu"_s}) != nullptr))) {
        // Accelerate without its config takes one from the user's home, which may shard.
        run.set(u"zero"_s, u"0"_s, kind);
        run.set(u"offload"_s, u"none"_s, kind);
    }
}

} // namespace shardwise::io

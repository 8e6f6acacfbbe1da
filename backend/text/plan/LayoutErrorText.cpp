#include "text/plan/LayoutErrorText.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"

namespace shardwise::text {

QString replicaName(const LayoutSettings& settings)
{
    QStringList factors;
    for (const Setting axis : {Setting::Tp, Setting::Cp, Setting::Pp}) {
        if (valueOf(settings, axis) > 1)
            factors << settingPhrase(axis, valueOf(settings, axis));
    }
    return factors.join(u" × ");
}

QString causeOf(const fault::BadLayout& fault)
{
    using enum fault::BadLayout::Kind;
    const LayoutSettings& settings = fault.settings;
    const QString found = number(fault.number);
    const QString divisor = number(fault.divisor);
    const QString replica = number(1.0 * settings.tp * settings.cp * settings.pp);
    switch (fault.kind) {
    case TooFewGpus: return Tr::tr("%1 needs %2 GPUs, not %3.").arg(replicaName(settings), replica, found);
    case GpusLeftOver:
        return Tr::tr("%1 GPUs do not divide into replicas of %2 (%3).")
            .arg(found, replica, replicaName(settings));
    case Heads: return Tr::tr("%1 heads do not divide by TP %2.").arg(found, divisor);
    case KeyValueHeads:
        return Tr::tr("%1 KV heads neither divide by TP %2 nor divide it.").arg(found, divisor);
    case Layers:
        return settings.virtualStages == 1
                   ? Tr::tr("%1 layers are too few for PP %2.").arg(found, number(settings.pp))
                   : Tr::tr("%1 layers are too few for PP %2 with %3 chunks per stage.")
                         .arg(found, number(settings.pp), number(settings.virtualStages));
    case Sequence: return Tr::tr("%1 tokens do not divide by CP %2.").arg(found, divisor);
    case NoExperts: return Tr::tr("EP %1 needs experts, and this model has none.").arg(number(settings.ep));
    case Experts: return Tr::tr("%1 experts do not divide by EP %2.").arg(found, divisor);
    case ExpertGpus:
        return Tr::tr("EP %1 does not divide a stage's %2.").arg(divisor, gpuCount(fault.number));
    case Batch:
        return Tr::tr("a global batch of %1 does not divide by DP %2 × micro-batch %3. Use a multiple of %4.")
            .arg(found, divisor, number(settings.microBatch),
                 number(1.0 * fault.divisor * settings.microBatch * fault.leastMicroBatches));
    case NoFp8OnGpu: return Tr::tr("this GPU has no FP8. Use BF16.");
    case QuantisedFp8: return Tr::tr("QLoRA computes in BF16, so it does not go with FP8.");
    case NoPipeline:
        return Tr::tr("%1 chunks per stage need a PP above 1.").arg(number(settings.virtualStages));
    case LeftOutPair:
        return Tr::tr("ZeRO-2 and ZeRO-3 need PP 1 here, since their traffic repeats for every micro-batch. "
                      "Pin PP too if you want an estimate for the pair.");
    case TooManyLayouts:
        return Tr::tr("the job has too many layouts to search: the limit is %1. Pin a setting, such as the "
                      "micro-batch.")
            .arg(found);
    case LayoutInFramework:
    case JobInFramework: break;
    }
    return QString::fromStdString(fault.objection());
}

} // namespace shardwise::text

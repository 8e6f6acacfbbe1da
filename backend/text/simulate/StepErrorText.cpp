#include "text/simulate/StepErrorText.h"

#include "text/Format.h"
#include "text/Tr.h"

namespace shardwise::text {

QString causeOf(fault::BadStep fault)
{
    using enum fault::BadStep::Kind;
    const auto with = [fault](const QString& pattern) {
        return pattern.arg(number(fault.asked), number(fault.against));
    };
    switch (fault.kind) {
    case TooManyGpus: return with(Tr::tr("DP × TP × PP is %1 GPUs, and a simulation takes at most %2."));
    case TooNarrow: return with(Tr::tr("TP %1 cannot share a width of %2: each GPU needs at least one row."));
    case TooFewRows:
        return with(Tr::tr("ZeRO gives each of the %1 replicas at least one row of a matrix, and the "
                           "smallest has %2. A greater width gives more rows."));
    case UnevenLayers:
        return with(Tr::tr("the pipeline has %1 chunks of layers, and %2 is not a multiple of that. Change "
                           "the number of layers."));
    case UnpairedLayers:
        return with(
            Tr::tr("TP %1 cuts layers in pairs, so a stage needs an even number of them in a row, not %2."));
    case UnevenBatch:
        return with(Tr::tr(
            "the replicas take %1 micro-batches in all, and a batch of %2 is not a multiple of that."));
    case NotInterleaved:
        return Tr::tr("only the interleaved schedule takes %1 chunks per stage.").arg(number(fault.asked));
    case NothingToWeave:
        return with(Tr::tr("interleaving needs at least 2 stages and 2 chunks per stage, not %1 and %2."));
    case UnevenRounds:
        return with(Tr::tr("interleaving over %1 stages needs a multiple of %1 micro-batches, not %2."));
    case TooFewTokens:
        return with(
            Tr::tr("the tokens are cut into %1 pieces, so there have to be at least %1 of them, not %2."));
    case TooFewExperts:
        return with(
            Tr::tr("each of the %1 GPUs needs an expert, so there have to be at least %1 of them, not %2."));
    case TooManyVisits: return with(Tr::tr("a token cannot visit %1 experts where the layer has only %2."));
    case NoSuchStage: return with(Tr::tr("there is no stage %1. The last is stage %2."));
    case NoSuchMicroBatch: break;
    }
    return with(Tr::tr("there is no micro-batch %1. The last is micro-batch %2."));
}

} // namespace shardwise::text

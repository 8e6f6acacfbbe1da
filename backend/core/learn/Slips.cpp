#include "core/learn/Slips.h"

#include "core/cost/ModelState.h"

namespace shardwise::exercise {
namespace {

std::vector<Slip> otherStagesOf(Calculation calculation)
{
    std::vector<Slip> slips;
    const ZeroStage asked = calculation.zero;
    for (int stage = 0; stage <= static_cast<int>(ZeroStage::Weights); ++stage) {
        calculation.zero = static_cast<ZeroStage>(stage);
        if (calculation.zero != asked)
            slips.push_back({Mistake::OtherStage, calculation.answer()});
    }
    return slips;
}

} // namespace

std::vector<Slip> slipsOf(const Calculation& calculation)
{
    using enum Formula;
    using enum Mistake;
    const double right = calculation.answer();
    const double gpus = calculation.gpus;
    const double others = (gpus - 1) / gpus;
    const double weights = statePerParameter.weights / statePerParameter.total();
    const double piece = calculation.pieceTokens;
    const Seconds allReduce = calculation.allReduceTime();
    const Slip oneLayer{OneLayer, right / calculation.layers};
    const Slip ownPiece{OwnPieceSent, right / others};
    const Slip numbers{NumbersForBytes, right / 2};

    switch (calculation.formula) {
    case TrainingState: return {{OnlyWeights, right * weights}, {NoOptimizer, right * 2 * weights}};
    case LargestModel: return {{OnlyWeights, right / weights}, {NoOptimizer, right / (2 * weights)}};
    case Activations: return {oneLayer};
    case LayerInputs: return {oneLayer, numbers};
    case AllReduceTime: return {{HalfAnAllReduce, right / 2}, ownPiece};
    case AllGatherBytes: return {ownPiece, {OnePiece, calculation.payload / gpus}};
    case TokensToHide: return {ownPiece};
    case ExposedTime:
        return {{NoOverlap, allReduce}, {OwnPieceSent, (allReduce / others) - calculation.backward}};
    case ZeroMemory: return otherStagesOf(calculation);
    case ZeroTraffic:
        return {calculation.zero == ZeroStage::Weights ? Slip{NoSecondGather, right * 2 / 3}
                                                       : Slip{ExtraGather, right * 3 / 2},
                ownPiece, numbers};
    case TpTraffic: return {ownPiece, oneLayer};
    case SequenceParallel: return {{KeptForSaved, right / (gpus - 1)}, ownPiece, oneLayer};
    case Bubble:
        return {{OverWork, (gpus - 1) / calculation.microBatches},
                {AllStagesIdle, gpus / (gpus + calculation.microBatches)}};
    case MicroBatchesNeeded: return {{OverWork, right + gpus - 1}, {AllStagesIdle, right / others}};
    case KeysPerRound: return {{WholeSequence, right * gpus}, {AllRounds, right * (gpus - 1)}};
    case BusiestScores: return {{NoMask, piece * gpus * piece}, {NotItself, right - piece}};
    case ExpertTraffic:
        return calculation.topK > 1 ? std::vector{ownPiece, {OneVisit, right / calculation.topK}}
                                    : std::vector{ownPiece};
    case AdapterWeights: return {{OneMatrix, right / 2}};
    case QuantisedState:
        return {{NoAdapters, calculation.parameters / 2},
                {NotQuantised, right + (1.5 * calculation.parameters)}};
    case CacheSize: return {{OnlyKeys, right / 2}, oneLayer};
    case DecodingSpeed: return {{OneGpuReads, right / calculation.gpus}, {NumbersForBytes, 2 * right}};
    case ExpertIdle: break;
    }
    return {{BusiestWaits, right / others}};
}

} // namespace shardwise::exercise

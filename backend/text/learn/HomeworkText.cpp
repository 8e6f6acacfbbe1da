#include "text/learn/HomeworkText.h"

#include "core/learn/Slips.h"
#include "text/Tr.h"

namespace shardwise::text {
namespace {

QString formulaTitle(exercise::Formula formula)
{
    using enum exercise::Formula;
    switch (formula) {
    case TrainingState: return Tr::tr("The size of the training state");
    case LargestModel: return Tr::tr("The largest model that fits a GPU");
    case Activations: return Tr::tr("The size of the activations");
    case LayerInputs: return Tr::tr("The activations under full recompute");
    case AllReduceTime: return Tr::tr("The time of an all-reduce");
    case AllGatherBytes: return Tr::tr("The traffic of an all-gather");
    case TokensToHide: return Tr::tr("The tokens that hide an all-reduce");
    case ExposedTime: return Tr::tr("The wait after the backward pass");
    case ZeroMemory: return Tr::tr("The memory of a GPU under ZeRO");
    case ZeroTraffic: return Tr::tr("The traffic of a GPU under ZeRO");
    case TpTraffic: return Tr::tr("The traffic of a GPU under TP");
    case SequenceParallel: return Tr::tr("What sequence parallelism saves");
    case Bubble: return Tr::tr("The bubble's share of a step");
    case MicroBatchesNeeded: return Tr::tr("The micro-batches for a given bubble");
    case KeysPerRound: return Tr::tr("The traffic of ring attention");
    case BusiestScores: return Tr::tr("The busiest GPU of ring attention");
    case ExpertTraffic: return Tr::tr("The traffic to the experts");
    case AdapterWeights: return Tr::tr("The weights of a LoRA adapter");
    case QuantisedState: return Tr::tr("The memory of QLoRA");
    case CacheSize: return Tr::tr("The size of the KV cache");
    case DecodingSpeed: return Tr::tr("The speed of decoding");
    case ExpertIdle: break;
    }
    return Tr::tr("The wait for the busiest expert");
}

QString remarkOn(exercise::Mistake mistake)
{
    using enum exercise::Mistake;
    switch (mistake) {
    case OnlyWeights: return Tr::tr("Only the weights are counted.");
    case NoOptimizer: return Tr::tr("The optimizer's state is left out.");
    case OneLayer: return Tr::tr("Only one layer is counted.");
    case NumbersForBytes: return Tr::tr("A number is counted as 1 byte, not 2.");
    case OwnPieceSent: return Tr::tr("The factor (n − 1) ÷ n is left out.");
    case HalfAnAllReduce: return Tr::tr("The reduce-scatter is counted, but not the all-gather.");
    case OnePiece: return Tr::tr("Only the GPU's own piece is counted, not those that it passes on.");
    case NoOverlap: return Tr::tr("The backward pass is not taken off.");
    case OtherStage: return Tr::tr("The state is shared out as in another ZeRO stage.");
    case NoSecondGather: return Tr::tr("The all-gather of the backward pass is left out.");
    case ExtraGather: return Tr::tr("A second all-gather is counted, which only ZeRO-3 has.");
    case KeptForSaved: return Tr::tr("That is what a GPU keeps, not what it saves.");
    case OverWork: return Tr::tr("The idle time is divided by the work, not by the whole step.");
    case AllStagesIdle: return Tr::tr("A stage is counted as idle for one beat too many.");
    case WholeSequence: return Tr::tr("The whole sequence is sent, not one GPU's part of it.");
    case AllRounds: return Tr::tr("All the rounds are counted, not one.");
    case NoMask: return Tr::tr("A token is also scored against later ones.");
    case NotItself: return Tr::tr("A token's score against itself is left out.");
    case OneVisit: return Tr::tr("Each token is sent to only one expert.");
    case BusiestWaits: return Tr::tr("The busiest GPU is counted as waiting too.");
    case OneMatrix: return Tr::tr("Only one of the two matrices is counted.");
    case OnlyKeys: return Tr::tr("A token has both a key and a value, of 2 bytes a number.");
    case OneGpuReads: return Tr::tr("The GPUs read their shares of the weights at the same time.");
    case NoAdapters: return Tr::tr("The adapters are left out.");
    case NotQuantised: break;
    }
    return Tr::tr("The frozen weights are counted at 16 bits, not 4.");
}

} // namespace

QString kindTitle(ExerciseKind kind)
{
    if (const auto* formula = std::get_if<exercise::Formula>(&kind))
        return formulaTitle(*formula);
    switch (std::get<Skill>(kind)) {
    case Skill::FindGroups: return Tr::tr("The NVLink groups of a node");
    case Skill::LargestTp: return Tr::tr("The largest TP of a node");
    case Skill::MemoryPerGpu: return Tr::tr("The memory of a GPU under TP and PP");
    case Skill::CrossSocket: return Tr::tr("The link between the sockets");
    default: return Tr::tr("The layout that the sizing steps reach");
    }
}

QList<Slip> wordSlips(const Exercise& exercise, const Question& question)
{
    QList<Slip> slips;
    if (const auto* calculation = std::get_if<exercise::Calculation>(&exercise)) {
        for (const auto& [mistake, answer] : slipsOf(*calculation))
            slips << Slip{question.answer * answer / calculation->answer(), remarkOn(mistake)};
    }
    return slips;
}

} // namespace shardwise::text

#include "text/learn/CalculationText.h"

#include "core/cost/ModelState.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

using exercise::Calculation;

enum class AnswerUnit { Gibibytes, Mebibytes, Gigabytes, Milliseconds, Percent, Billions, Tokens, Count };

/// Text templates, with the given values as {name} placeholders.
struct Wording {
    AnswerUnit measure = AnswerUnit::Count;
    QString given;
    QString prompt;
    QString working;
};

Wording wordingOf(const Calculation& exercise)
{
    using enum exercise::Formula;
    using enum AnswerUnit;
    switch (exercise.formula) {
    case TrainingState:
        return {Gibibytes,
                Tr::tr("A model of {model} parameters trains with 2-byte weights and gradients, and 12 bytes "
                       "of optimizer "
                       "state per parameter."),
                Tr::tr("How many GiB does its training state take?"),
                Tr::tr("{model} × 16 bytes is {answer}.")};
    case LargestModel:
        return {Billions,
                Tr::tr("A GPU has {gpu_memory} for the training state, which takes 16 bytes per parameter."),
                Tr::tr("How many billion parameters fit?"),
                Tr::tr("{gpu_memory} ÷ 16 bytes is {answer} billion.")};
    case Activations:
        return {Gibibytes,
                Tr::tr("A model has {layers} layers of width {hidden}. For each token, a layer keeps 34 "
                       "bytes for each number of that width."),
                Tr::tr("How many GiB of activations does one sequence of {tokens} tokens leave?"),
                Tr::tr("34 bytes × {hidden} × {tokens} tokens × {layers} layers is {answer}.")};
    case LayerInputs:
        return {Gibibytes,
                Tr::tr("A model has {layers} layers of width {hidden}. With full recompute it keeps only "
                       "each layer's input, in 2-byte numbers."),
                Tr::tr("How many GiB of activations does one sequence of {tokens} tokens leave?"),
                Tr::tr("2 bytes × {hidden} × {tokens} tokens × {layers} layers is {answer}.")};
    case AllReduceTime:
        return {
            Milliseconds,
            Tr::tr(
                "{gpus} GPUs all-reduce {payload} round a ring. Each sends at {bandwidth}, with no latency."),
            Tr::tr("How many milliseconds does that take?"),
            Tr::tr("Each GPU sends 2 × {others} × {payload}. At {bandwidth} that takes {answer}.")};
    case AllGatherBytes:
        return {Gigabytes,
                Tr::tr("A tensor of {payload} is cut into {gpus} pieces, one on each GPU. They all-gather it "
                       "round a ring."),
                Tr::tr("How many GB does each GPU send?"),
                Tr::tr("It passes on every piece but one: {others} × {payload} is {answer}.")};
    case TokensToHide:
        return {
            Tokens,
            Tr::tr("{gpus} replicas compute at {speed} each, and all-reduce 2-byte gradients round a ring at "
                   "{bandwidth}. The backward pass takes 4 FLOPs per parameter and token."),
            Tr::tr("With how many tokens on each GPU does the backward pass last as long as the all-reduce?"),
            Tr::tr("For each parameter a GPU sends 2 × {others} × 2 bytes, and computes 4 FLOPs per token. "
                   "Those take equally long at {others} × {speed} ÷ {bandwidth}, which is {answer} tokens.")};
    case ExposedTime:
        return {Milliseconds,
                Tr::tr("{gpus} replicas all-reduce {payload} of gradients round a ring at {bandwidth}. It "
                       "starts together with a backward pass of {backward}."),
                Tr::tr("For how many milliseconds do the GPUs wait after the backward pass?"),
                Tr::tr("The all-reduce takes 2 × {others} × {payload} ÷ {bandwidth}. Less {backward}, that "
                       "leaves {answer}.")};
    case ZeroMemory:
        return {Gigabytes,
                Tr::tr("A model of {model} parameters trains on {gpus} GPUs with ZeRO-{zero}. A parameter "
                       "takes 2 bytes "
                       "for the weight, 2 for its gradient and 12 for the optimizer."),
                Tr::tr("How many GB does each GPU hold?"),
                Tr::tr("A GPU keeps {whole} bytes per parameter whole, and shares out {shared}: {model} × "
                       "({whole} + {shared} ÷ {gpus}) is {answer}.")};
    case ZeroTraffic:
        return {Gigabytes,
                Tr::tr("A model of {model} parameters trains on {gpus} GPUs with ZeRO-{zero} and one "
                       "micro-batch. Weights "
                       "and gradients travel round a ring, in 2 bytes each."),
                Tr::tr("How many GB does each GPU send in a step?"),
                exercise.zero == ZeroStage::Weights
                    ? Tr::tr("Two all-gathers and a reduce-scatter send 3 × {others} × {model} × 2 bytes, "
                             "which is {answer}.")
                    : Tr::tr("A reduce-scatter and an all-gather send 2 × {others} × {model} × 2 bytes, "
                             "which is {answer}.")};
    case TpTraffic:
        return {Gibibytes,
                Tr::tr("A model of {layers} layers of width {hidden} runs at TP {gpus}. Forward and back, a "
                       "layer all-reduces its 2-byte activations four times round a ring."),
                Tr::tr("How many GiB does each GPU send for one sequence of {tokens} tokens?"),
                Tr::tr("One all-reduce sends 2 × {others} × {tokens} × {hidden} × 2 bytes, and there are 4 × "
                       "{layers} of them. That is {answer}.")};
    case SequenceParallel:
        return {Gibibytes,
                Tr::tr("A model of {layers} layers of width {hidden} runs at TP {gpus}. For each token and "
                       "layer, TP leaves 10 bytes for each number of that width whole on every GPU."),
                Tr::tr("How many GiB does sequence parallelism save on each GPU, for {tokens} tokens?"),
                Tr::tr("A GPU now keeps only its own tokens' share, which saves {others} × 10 bytes × "
                       "{hidden} × {tokens} × {layers}. That is {answer}.")};
    case Bubble:
        return {Percent, Tr::tr("{micro_batches} micro-batches go through {gpus} equal stages under 1F1B."),
                Tr::tr("What share of the time is a stage idle?"),
                Tr::tr("It is idle for {idle} beats in {micro_batches} + {idle}, which is {answer}.")};
    case MicroBatchesNeeded:
        return {Count, Tr::tr("A pipeline of {gpus} equal stages runs under 1F1B."),
                Tr::tr("With how many micro-batches is a stage idle for just {bubble} of the time?"),
                Tr::tr("It is idle for {idle} beats, and that is {bubble} of {answer} + {idle}.")};
    case KeysPerRound:
        return {Mebibytes,
                Tr::tr("Ring attention cuts {tokens} tokens across {gpus} GPUs. A token's key has "
                       "{key_width} numbers of 2 bytes, and so has its value."),
                Tr::tr("How many MiB does a GPU send in one round of one layer?"),
                Tr::tr("{tokens} ÷ {gpus} tokens × 2 × {key_width} × 2 bytes is {answer}.")};
    case BusiestScores:
        return {
            Count,
            Tr::tr("In ring attention, {gpus} GPUs have {piece} tokens each, in contiguous order. A token is "
                   "scored against itself and every token before it."),
            Tr::tr("How many scores does the last GPU compute?"),
            Tr::tr(
                "Its tokens have from {first_late} to {last_late} scores each, which adds up to {answer}.")};
    case ExpertTraffic:
        return {Mebibytes,
                Tr::tr("{gpus} GPUs have {tokens} tokens each, of {hidden} numbers of 2 bytes. Routing is "
                       "top-{top_k}, and spreads them evenly over all the GPUs."),
                Tr::tr("How many MiB does a GPU send to the others in the first all-to-all?"),
                Tr::tr("{others} of the visits are to another GPU: {others} × {top_k} × {tokens} × {hidden} "
                       "× 2 bytes is {answer}.")};
    case AdapterWeights:
        return {Count,
                Tr::tr("A frozen matrix is {hidden} by {hidden}. It gets a LoRA adapter of rank {rank}."),
                Tr::tr("How many weights does the adapter have?"),
                Tr::tr("It is two thin matrices: 2 × {hidden} × {rank} is {answer}.")};
    case QuantisedState:
        return {Gigabytes,
                Tr::tr("QLoRA keeps a {model} model in 4 bits a weight. Its adapters have 1% as many "
                       "weights, which take 16 bytes each."),
                Tr::tr("How many GB do both take together?"),
                Tr::tr("{model} × (0.5 + 0.01 × 16) bytes is {answer}.")};
    case CacheSize:
        return {Mebibytes,
                Tr::tr("A model has {layers} layers. In each, a token's key has {key_width} numbers of 2 "
                       "bytes, and so has its value."),
                Tr::tr("How many MiB of KV cache does a chat of {tokens} tokens take?"),
                Tr::tr("2 × {key_width} × 2 bytes × {layers} layers × {tokens} tokens is {answer}.")};
    case DecodingSpeed:
        return {Tokens,
                Tr::tr("A model of {model} parameters, of 2 bytes each, answers one user at TP {gpus}. Each "
                       "GPU reads its memory at {memory_bandwidth}."),
                Tr::tr("How many tokens a second can that user get at most?"),
                Tr::tr("Each token reads all the weights: {gpus} × {memory_bandwidth} ÷ ({model} × 2 bytes) "
                       "is {answer}.")};
    case ExpertIdle: break;
    }
    return {Percent,
            Tr::tr("{gpus} GPUs have one expert each. One expert gets {busiest} tokens, and each of the "
                   "others 400."),
            Tr::tr("What share of all the GPUs' time is spent waiting for the busiest?"),
            Tr::tr("{idle} GPUs wait for {busiest} − 400 turns each, out of {gpus} × {busiest} in all. That "
                   "is {answer}.")};
}

/// A question with only its answer, unit and tolerance set.
Question measured(double answer, AnswerUnit measure)
{
    const auto in = [answer](double size, const QString& unit, const QString& text) {
        return Question{
            .answer = answer / size, .unit = unit, .tolerance = 0.03 * answer / size, .answerText = text};
    };
    switch (measure) {
    case AnswerUnit::Gibibytes:
        return in(gibibyte, Tr::tr("GiB"), Tr::tr("%1 GiB").arg(preciseNumber(answer / gibibyte)));
    case AnswerUnit::Mebibytes:
        return in(mebibyte, u"MiB"_s, Tr::tr("%1 MiB").arg(preciseNumber(answer / mebibyte)));
    case AnswerUnit::Gigabytes:
        return in(gigabyte, Tr::tr("GB"), Tr::tr("%1 GB").arg(preciseNumber(answer / gigabyte)));
    case AnswerUnit::Milliseconds: return in(1e-3, u"ms"_s, milliseconds(answer));
    case AnswerUnit::Percent:
        return {.answer = 100 * answer,
                .unit = Tr::tr("%"),
                .tolerance = std::max(0.5, 3 * answer),
                .answerText = Tr::tr("%1%").arg(preciseNumber(100 * answer))};
    case AnswerUnit::Billions: return in(1e9, {}, preciseNumber(answer / 1e9));
    case AnswerUnit::Tokens: return in(1, {}, roundNumber(answer));
    case AnswerUnit::Count: break;
    }
    return {.answer = answer, .answerText = number(answer)};
}

} // namespace

Question wordCalculation(const Calculation& exercise)
{
    const Wording wording = wordingOf(exercise);
    Question question = measured(exercise.answer(), wording.measure);
    const DividedState state = divide(statePerParameter, exercise.zero);
    const int ringTokens = exercise.gpus * exercise.pieceTokens;
    const std::initializer_list<std::pair<QString, QString>> givens{
        {u"answer"_s, question.answerText},
        {u"model"_s, parameterCount(exercise.parameters)},
        {u"layers"_s, number(exercise.layers)},
        {u"hidden"_s, number(exercise.hidden)},
        {u"key_width"_s, number(exercise.keyWidth)},
        {u"tokens"_s, number(exercise.tokens)},
        {u"gpus"_s, number(exercise.gpus)},
        {u"idle"_s, number(exercise.gpus - 1)},
        {u"others"_s, u"%1/%2"_s.arg(exercise.gpus - 1).arg(exercise.gpus)},
        {u"micro_batches"_s, number(exercise.microBatches)},
        {u"piece"_s, number(exercise.pieceTokens)},
        {u"first_late"_s, number(ringTokens - exercise.pieceTokens + 1)},
        {u"last_late"_s, number(ringTokens)},
        {u"top_k"_s, number(exercise.topK)},
        {u"rank"_s, number(exercise.rank)},
        {u"busiest"_s, number(100 * exercise.busiestLoad)},
        {u"zero"_s, number(static_cast<int>(exercise.zero))},
        {u"whole"_s, number(state.whole.total())},
        {u"shared"_s, number(state.shared.total())},
        {u"gpu_memory"_s, decimalMemory(exercise.gpuMemory)},
        {u"payload"_s, decimalMemory(exercise.payload)},
        {u"bandwidth"_s, bandwidth(exercise.bandwidth)},
        {u"memory_bandwidth"_s, bandwidth(exercise.memoryBandwidth())},
        {u"speed"_s, Tr::tr("%1 TFLOPS").arg(number(exercise.speed / teraflops))},
        {u"backward"_s, milliseconds(exercise.backward)},
        {u"bubble"_s, percent(exercise.bubble)}};
    const auto filled = [&](QString pattern) {
        for (const auto& [name, value] : givens)
            pattern.replace(u'{' + name + u'}', value);
        return pattern;
    };
    question.given = filled(wording.given);
    question.prompt = filled(wording.prompt);
    question.working = filled(wording.working);
    return question;
}

} // namespace shardwise::text

#include "core/learn/Calculation.h"

#include "core/cost/CostModel.h"
#include "core/cost/ModelState.h"

#include <cmath>

namespace shardwise::exercise {

double Calculation::answer() const
{
    const double vectors = 1.0 * tokens * hidden;
    const double others = (gpus - 1.0) / gpus;
    switch (formula) {
    case Formula::TrainingState: return wholeModelState(parameters).total();
    case Formula::LargestModel: return gpuMemory / statePerParameter.total();
    case Formula::Activations: return activationBytes * vectors * layers;
    case Formula::LayerInputs: return 2 * vectors * layers;
    case Formula::AllReduceTime: return allReduceTime();
    case Formula::AllGatherBytes: return others * payload;
    case Formula::TokensToHide: return others * speed / bandwidth;
    case Formula::ExposedTime: return allReduceTime() - backward;
    case Formula::ZeroMemory: return modelStatePerGpu(parameters, gpus, {.zero = zero}).total();
    case Formula::ZeroTraffic: return (zero == ZeroStage::Weights ? 3 : 2) * others * 2 * parameters;
    case Formula::TpTraffic: return 4 * layers * 2 * others * 2 * vectors;
    case Formula::SequenceParallel: return unsplitActivationBytes * others * vectors * layers;
    case Formula::Bubble: return bubbleShare(gpus, microBatches);
    case Formula::MicroBatchesNeeded: return std::round((gpus - 1) * ((1 / bubble) - 1));
    case Formula::KeysPerRound: return 2.0 * 2 * keyWidth * tokens / gpus;
    case Formula::BusiestScores: return pieceTokens * ((2.0 * gpus * pieceTokens) - pieceTokens + 1) / 2;
    case Formula::ExpertTraffic: return others * topK * 2 * vectors;
    case Formula::AdapterWeights: return 2.0 * hidden * rank;
    case Formula::QuantisedState: return parameters * (0.5 + (0.01 * statePerParameter.total()));
    case Formula::CacheSize: return 2.0 * 2 * keyWidth * layers * tokens;
    case Formula::DecodingSpeed: return gpus * memoryBandwidth() / (2 * parameters);
    case Formula::ExpertIdle: break;
    }
    return others * (1 - (4.0 / busiestLoad));
}

Calculation drawCalculation(Formula formula, SeededRandom& random)
{
    Calculation made{.formula = formula,
                     .parameters = 1e9 * random.pick(std::array{3, 7, 8, 13, 32, 70}),
                     .layers = random.pick(std::array{24, 32, 40, 48, 80}),
                     .hidden = random.pick(std::array{2048, 4096, 5120, 8192}),
                     .keyWidth = random.pick(std::array{512, 1024, 2048}),
                     .tokens = random.pick(std::array{2048, 4096, 8192, 16384}),
                     .gpus = random.pick(std::array{4, 8}),
                     .microBatches = random.pick(std::array{4, 8, 12, 16, 32}),
                     .pieceTokens = random.between(2, 4),
                     .topK = random.pick(std::array{1, 2, 4}),
                     .rank = random.pick(std::array{4, 8, 16, 64}),
                     .busiestLoad = random.pick(std::array{5, 6, 8, 10, 16}),
                     .zero = static_cast<ZeroStage>(random.between(1, 3)),
                     .gpuMemory = gigabyte * random.pick(std::array{16, 24, 40, 48, 80, 96, 192}),
                     .payload = gigabyte * random.pick(std::array{2, 4, 6, 8, 16}),
                     .bandwidth = gigabyte * random.pick(std::array{10, 20, 25, 50}),
                     .speed = teraflops * random.pick(std::array{150, 200, 400, 600}),
                     .bubble = random.pick(std::array{0.05, 0.1, 0.2, 0.25})};
    // Round the backward time, and keep it too short to hide the all-reduce.
    made.backward = std::floor(made.allReduceTime() * random.between(30, 70)) / 100;
    return made;
}

Calculation drawForHomework(Formula formula, SeededRandom& random)
{
    using enum Formula;
    Calculation made = drawCalculation(formula, random);
    made.parameters = 1e9 * random.pick(std::array{3,  4,  5,  6,  7,  8,  9,  11,  13,  15,  17,  20, 24,
                                                   27, 32, 40, 48, 56, 70, 90, 110, 140, 175, 235, 405});
    made.gpuMemory =
        gigabyte
        * random.pick(std::array{8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128, 144, 192, 256, 288});
    made.layers = 2 * random.between(8, 48);
    made.keyWidth = 128 * random.between(2, 16);
    made.rank = 2 * random.between(2, 32);
    made.pieceTokens = random.between(2, 6);
    made.busiestLoad = random.between(5, 12);
    if (formula == AllReduceTime || formula == AllGatherBytes)
        made.payload = gigabyte * random.between(2, 60);
    if (formula == Bubble || formula == MicroBatchesNeeded || formula == BusiestScores
        || formula == ExpertIdle)
        made.gpus = random.between(3, 12);
    // With more, a wrong method would come within the tolerance of the bubble.
    made.microBatches = random.between(made.gpus, 5 * made.gpus);
    return made;
}

} // namespace shardwise::exercise

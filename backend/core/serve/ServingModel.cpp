#include "core/serve/ServingModel.h"

#include "core/cost/Collectives.h"

#include <cmath>

namespace shardwise {
namespace {

// These sizes are read off vLLM's start-up logs.
constexpr Bytes unseenByEngine = 0.6 * gibibyte;
constexpr Bytes librariesAlone = 0.45 * gibibyte;
constexpr Bytes librariesOfTp = 1.7 * gibibyte;
constexpr Bytes visionAtWork = gibibyte;
constexpr Bytes perSampledLogit = 14;
constexpr int fewRequests = 256;
constexpr Bytes graphsOfFew = 0.4 * gibibyte;
constexpr Bytes graphsOfMany = gibibyte;
// The estimate of the cache can be off by this much, down and up.
constexpr Bytes doubtShort = gibibyte;
constexpr Bytes doubtSpare = 1.5 * gibibyte;
constexpr int usualContext = 32'768;
constexpr Bytes perHiddenValue = 2;

FitVerdict verdictOfSpare(Bytes spare)
{
    return spare >= doubtSpare    ? FitVerdict::Fits
           : spare >= 0           ? FitVerdict::Tight
           : spare >= -doubtShort ? FitVerdict::MayNotFit
                                  : FitVerdict::TooLarge;
}

} // namespace

/// One copy of the model in one layout.
class ServingModel::Copy {
public:
    Copy(const ServingModel& served, const ServingLayout& layout)
        : m_served(served),
          m_shape(served.m_model.shape),
          m_gpu(served.m_hardware.gpu),
          m_rates(served.m_rates),
          m_layout(layout),
          m_layers(servedLayersOf(served.m_model, served.m_weights, served.m_workload.cache, layout)),
          m_headWeights(1.0 * m_shape.embedding.vocabulary * m_shape.embedding.width / layout.tp)
    {
    }

    [[nodiscard]] ServingEstimate estimate() const
    {
        const Workload& workload = m_served.m_workload;
        ServingEstimate estimate = withRequests(
            workload.mostRequests.value_or(m_served.hasLargeDefaults() ? 4 * fewRequests : fewRequests));
        // The engine refuses to start with more requests than it has recurrent states for.
        const double held = estimate.usersHeld / m_layout.dp;
        if (!workload.mostRequests && stateOfGroup() > 0 && held < estimate.mostRequests)
            estimate = withRequests(std::max(1, static_cast<int>(held)));
        estimate.speed = speedOf(estimate, workload.users);
        return estimate;
    }

    [[nodiscard]] ServingSpeed speedOf(const ServingEstimate& estimate, double users) const
    {
        const Workload& workload = m_served.m_workload;
        const double own = std::ceil(users / m_layout.dp);
        // A running request has on average half of its answer.
        const double held = estimate.memory.cache() / std::max(1.0, estimate.memory.perRequest)
                            * cacheOf(workload.length()) / std::max(1.0, cacheOf(meanLength()));
        const double running = std::min(
            {own, 1.0 * estimate.mostRequests, estimate.starts() ? std::max(1.0, std::floor(held)) : own});
        const double batch = std::max(1.0, running / std::pow(m_layout.pp, m_rates.pipelineExponent));

        ServingSpeed speed{
            .users = users, .running = std::min(users, running * m_layout.dp), .decoding = stepOf(batch, 0)};
        const Seconds mixed =
            std::max(stepOf(batch - 1, workload.prompt).total(), m_rates.leastPromptLayer * m_shape.layers());
        const Seconds extra = std::max(0.0, mixed - speed.decoding.total());
        // Copies that share their experts step together, so a prompt on any of them holds up all.
        const double together = m_layout.sharesExperts() ? speed.running : batch;
        speed.perToken = speed.decoding.total() + ((together - 1) * extra / workload.answer);
        const Seconds run = m_rates.beforeFirstToken + mixed + (workload.answer * speed.perToken);
        speed.firstToken = m_rates.beforeFirstToken + mixed + (m_rates.promptsAhead * (running - 1) * extra)
                           + (((own / running) - 1) * run);
        speed.request = run * own / running;
        speed.tokensPerSecond = users * workload.answer / speed.request;
        return speed;
    }

    [[nodiscard]] ServingStep stepOf(double requests, double prompt) const
    {
        const double tokens = requests + prompt;
        const FlopsPerSecond sustained = m_gpu.tunedShare * m_gpu.peakFlops;
        ServingStep step{.fixed = (m_rates.perLayer * m_shape.layers()) + (m_rates.perRequest * requests)};
        const auto multiply = [&](double times, Bytes bytes, double flops) {
            const Seconds multiplying = flops / (m_rates.matrixShare * sustained);
            const Seconds reading = bytes / (m_rates.weightsShare * m_gpu.memoryBandwidth);
            step.weights += times * std::max(reading, multiplying);
            step.reading += times * reading;
            step.arithmetic += times * multiplying;
        };
        multiply(1, perHiddenValue * m_headWeights, 2 * m_headWeights * requests);
        const Bytes hidden = perHiddenValue * tokens * m_shape.hidden;
        const Seconds allReduce = allReduceOf(hidden);
        for (const ServedLayer& layer : m_layers) {
            multiply(layer.count, layer.denseBytes,
                     2 * tokens * (layer.wideWeights + (layer.narrowWeights / gainOfFormat())));
            if (layer.routing.experts > 0)
                addExperts(step, layer, requests, prompt);
            step.cache += layer.count * requests * layer.cache.readAt(meanLength())
                          / (m_rates.cacheShare * m_gpu.memoryBandwidth);
            for (const Scores& scores : layer.scores) {
                if (prompt > 0)
                    step.cache += layer.count * 2 * (scores.queryWidth + scores.outputWidth) / m_layout.tp
                                  * prompt * scores.pattern.mean(prompt)
                                  / (m_rates.attentionShare * sustained);
            }
            step.traffic += layer.count * layer.reductions * allReduce;
        }
        if (m_layout.pp > 1)
            step.traffic += (m_layout.pp - 1)
                            * sendTime(hidden / m_layout.tp, {.size = m_layout.pp, .stride = m_layout.tp},
                                       m_served.m_hardware);
        return step;
    }

private:
    [[nodiscard]] double meanLength() const
    {
        return m_served.m_workload.prompt + (m_served.m_workload.answer / 2.0);
    }

    [[nodiscard]] Bytes cacheOf(double tokens) const
    {
        Bytes bytes = 0;
        for (const ServedLayer& layer : m_layers)
            bytes += layer.count * layer.padding * layer.cache.of(tokens, 1);
        return bytes;
    }

    /// The size of a block of the cache in a model with recurrent layers: one state for each layer of a
    /// group.
    [[nodiscard]] Bytes stateOfGroup() const
    {
        Bytes state = 0;
        int recurrent = 0;
        int others = 0;
        for (const ServedLayer& layer : m_layers) {
            state = std::max(state, layer.cache.state);
            (layer.cache.state > 0 ? recurrent : others) += layer.cache.of(1, 0) > 0 ? layer.count : 0;
        }
        return state * (others > 0 ? std::min(recurrent, others) : recurrent) / m_layout.pp;
    }

    [[nodiscard]] Bytes workingOf(bool isLast, int requests) const
    {
        double mlpWidth = 0;
        for (const ServedLayer& layer : m_layers)
            mlpWidth = std::max(mlpWidth, layer.mlpWidth);
        const Bytes pass =
            perHiddenValue * m_served.mostTokens() * ((4.0 * m_shape.hidden) + (3 * mlpWidth / m_layout.tp));
        const Bytes sampling = isLast ? perSampledLogit * requests * m_shape.embedding.vocabulary : 0;
        return std::max(pass, sampling) + librariesAlone
               + (std::max(m_layout.tp, m_layout.ep) > 1 ? librariesOfTp : 0)
               + (requests > fewRequests ? graphsOfMany : graphsOfFew)
               + (m_served.m_weights.visionParameters > 0 ? visionAtWork : 0);
    }

    [[nodiscard]] ServingMemory memoryOf(int first, int count, int requests) const
    {
        const Workload& workload = m_served.m_workload;
        const bool isFirst = first == 0;
        const bool isLast = first + count == m_shape.layers();
        const int matrices = (isFirst ? 1 : 0) + (isLast && !(isFirst && m_shape.embedding.tied) ? 1 : 0);
        ServingMemory memory{
            .usable = workload.utilization * (m_gpu.reportedMemory - unseenByEngine),
            .weights = perHiddenValue
                       * ((matrices * m_headWeights) + (m_served.m_weights.visionParameters / m_layout.tp)),
            .working = workingOf(isLast, requests)};
        std::array<int, mostLayerKinds> ofKind{};
        for (int layer = first; layer < first + count; ++layer)
            ++ofKind.at(m_shape.sequence[layer]);
        for (int kind = 0; const ServedLayer& layer : m_layers) {
            const int layers = ofKind.at(kind++);
            memory.weights += layers * layer.weightBytes();
            memory.perRequest += layers * layer.padding * layer.cache.of(workload.length(), 1);
            memory.perLongest += layers * layer.padding * layer.cache.of(m_served.context(), 1);
            memory.toStart +=
                layers * layer.padding * layer.cache.of(m_served.context(), 2.0 * m_served.mostTokens());
        }
        if (workload.mostRequests)
            memory.toStart = std::max(memory.toStart, requests * stateOfGroup());
        return memory;
    }

    [[nodiscard]] ServingEstimate withRequests(int requests) const
    {
        const auto held = [](const ServingMemory& memory, Bytes each) {
            return memory.cache() / std::max(1.0, each);
        };
        const auto roomOf = [&held](const ServingMemory& memory) {
            return std::pair(std::min(0.0, memory.spare()), held(memory, memory.perRequest));
        };
        ServingEstimate estimate{.layout = m_layout, .mostRequests = requests};
        Bytes spare = std::numeric_limits<Bytes>::max();
        for (int first = 0; const int count : layersOfServingStages(m_shape.layers(), m_layout.pp)) {
            const ServingMemory memory = memoryOf(first, count, requests);
            spare = std::min(spare, memory.spare());
            if (first == 0 || roomOf(memory) < roomOf(estimate.memory))
                estimate.memory = memory;
            first += count;
        }
        estimate.verdict = verdictOfSpare(spare);
        if (estimate.starts()) {
            estimate.usersHeld =
                m_layout.dp * std::floor(std::max(0.0, held(estimate.memory, estimate.memory.perRequest)));
            estimate.longestHeld =
                m_layout.dp * std::floor(std::max(0.0, held(estimate.memory, estimate.memory.perLongest)));
        }
        return estimate;
    }

    /// Four bits are multiplied as such only on Blackwell. Other kernels unpack them to 16 bits.
    [[nodiscard]] double gainOfFormat() const
    {
        const WeightFormat format = m_served.m_weights.format;
        if (format == WeightFormat::Fp8 && m_gpu.hasFp8())
            return m_gpu.peakFp8Flops / m_gpu.peakFlops;
        return format >= WeightFormat::Mxfp4 && m_gpu.architecture == Architecture::Blackwell ? 4 : 1;
    }

    [[nodiscard]] Seconds allReduceOf(Bytes payload) const
    {
        if (m_layout.tp == 1)
            return 0;
        const Group group{.size = m_layout.tp};
        RingCost ring = ringOf(group, m_served.m_hardware);
        const Reach reach = reachOf(group, m_served.m_hardware);
        // Inside a node the engine has an all-reduce of its own, which does not go round a ring.
        if (reach != Reach::Network)
            ring.latency = 0;
        return ring.allReduce(payload)
               + (std::log2(m_layout.tp) * (reach == Reach::FastGroup ? m_rates.fastHop : m_rates.slowHop));
    }

    void addExperts(ServingStep& step, const ServedLayer& layer, double requests, double prompt) const
    {
        const ExpertRouting& routing = layer.routing;
        const double own = requests + prompt;
        const double tokens = (m_layout.sharesExperts() ? m_layout.dp * requests : requests) + prompt;
        const double share = 1.0 * routing.visits / routing.experts;
        const Seconds reading = layer.expertBytes * (1 - std::pow(1 - share, tokens))
                                / (m_rates.weightsShare * m_gpu.memoryBandwidth);
        const Seconds multiplying =
            2 * layer.expertWeights * share * tokens
            / (m_rates.expertShare * gainOfFormat() * m_gpu.tunedShare * m_gpu.peakFlops);
        step.weights += layer.count * std::max(reading, multiplying);
        step.arithmetic += layer.count * multiplying;
        step.reading += layer.count * reading;
        step.fixed +=
            layer.count
            * (m_rates.perExpertLayer
               + (m_rates.routingBytes * own * routing.visits * routing.width / m_gpu.memoryBandwidth));
        if (m_layout.sharesExperts())
            step.traffic += layer.count * 2
                            * allToAllTime(perHiddenValue * own * routing.width / m_layout.tp, routing.visits,
                                           m_layout.ep, m_served.m_hardware);
    }

    const ServingModel& m_served;
    const ModelShape& m_shape;
    const GpuType& m_gpu;
    const ServingRates& m_rates;
    ServingLayout m_layout;
    std::vector<ServedLayer> m_layers;
    double m_headWeights;
};

ServingModel::ServingModel(Model model, const Checkpoint& checkpoint, Hardware hardware,
                           const Workload& workload, const ServingRates& rates)
    : m_model(std::move(model)),
      m_checkpoint(checkpoint),
      m_weights(checkpoint),
      m_hardware(std::move(hardware)),
      m_workload(workload),
      m_rates(rates)
{
    if (workload.weights.value_or(checkpoint.format) == checkpoint.format)
        return;
    m_weights.format = *workload.weights;
    m_weights.groupSize = Checkpoint().groupSize;
    m_weights.inBlocks = m_weights.denseInFp8 = false;
    // The published FP4 checkpoints of models with experts quantise little else.
    m_weights.attention = m_weights.mlps =
        m_weights.format < WeightFormat::Mxfp4 || !m_model.shape.hasExperts();
}

int ServingModel::context() const
{
    const int usual = std::min(usualContext, m_checkpoint.longestContext.value_or(usualContext));
    return m_workload.context.value_or(std::max(usual, m_workload.length()));
}

bool ServingModel::hasLargeDefaults() const
{
    // vLLM leaves out the A100 by its name.
    return m_hardware.gpu.reportedMemory >= 70 * gibibyte && !m_hardware.gpu.name.starts_with("A100");
}

int ServingModel::mostTokens() const
{
    const int usual = m_hardware.gpu.reportedMemory >= 160 * gibibyte ? 16'384
                      : hasLargeDefaults()                            ? 8192
                      : m_weights.visionParameters > 0 ? 4096 // One video of Gemma 4 needs more than 2,048.
                                                       : 2048;
    return m_workload.mostTokens.value_or(std::max(usual, m_workload.mostRequests.value_or(0)));
}

ServingStep ServingModel::stepOf(const ServingLayout& layout, double requests, double prompt) const
{
    return Copy(*this, layout).stepOf(requests, prompt);
}

ServingEstimate ServingModel::estimate(const ServingLayout& layout) const
{
    return Copy(*this, layout).estimate();
}

std::vector<ServingSpeed> ServingModel::speedsOf(const ServingEstimate& estimate,
                                                 const std::vector<double>& users) const
{
    const Copy copy(*this, estimate.layout);
    std::vector<ServingSpeed> speeds;
    speeds.reserve(users.size());
    for (const double count : users)
        speeds.push_back(copy.speedOf(estimate, count));
    return speeds;
}

std::vector<int> layersOfServingStages(int layers, int stages)
{
    std::vector<int> counts(stages, layers / stages);
    for (int spare = 0; spare < layers % stages; ++spare)
        ++counts[stages - 2 - spare];
    return counts;
}

} // namespace shardwise

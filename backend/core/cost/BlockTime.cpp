#include "core/cost/BlockTime.h"

#include "core/cost/Collectives.h"
#include "core/cost/Constants.h"
#include "core/cost/FrameworkProfile.h"
#include "core/cost/Slice.h"

#include <algorithm>

namespace shardwise {
namespace {

/// Adds up a block's kernels, each with its backward pass.
class Kernels {
public:
    Kernels(int hidden, const Hardware& hardware, const Execution& job, const Layout& layout)
        : m_hardware(hardware),
          m_job(job),
          m_layout(layout),
          m_profile(profileOf(job.framework)),
          m_rates(hardware.gpu.kernels),
          m_perFlop(1 / matrixRate()),
          m_perByte(1 / hardware.gpu.memoryBandwidth),
          m_perValue(bytesPerActivation / streamingRateOf(hardware.gpu)),
          m_hiddenVectors(bytesPerActivation * Slice(job, layout).tokens() * hidden),
          m_allReduce(tensorCollective())
    {
    }

    [[nodiscard]] BlockTime input() const
    {
        BlockTime time;
        const double values = m_hiddenVectors / bytesPerActivation;
        stream(time, 2 * values, 2 * values);
        time.forward.tensorParallel = m_allReduce;
        return time;
    }

    [[nodiscard]] BlockTime output(const Embedding& embedding) const
    {
        // The loss makes several passes over a 32-bit copy of the logits.
        constexpr double passes = 8;
        const double tokens = Slice(m_job, m_layout).tokens();
        const double vocabulary = 1.0 * embedding.vocabulary / vocabularyShards(m_job, m_layout);
        BlockTime time;
        multiply(time, {.rows = tokens, .inputs = 1.0 * embedding.width, .outputs = vocabulary}, m_perFlop);
        stream(time, passes * tokens * vocabulary, passes / 2 * tokens * vocabulary);
        time.backward.tensorParallel = m_allReduce;
        return time;
    }

    [[nodiscard]] BlockTime layer(const LayerTotals& layer) const
    {
        const Slice slice(m_job, m_layout, layer.groups);
        BlockTime attention;
        for (const Scores& scores : layer.scores)
            attend(attention, scores, slice);

        BlockTime time;
        multiplyAll(time, layer, slice);
        const double unfused = m_job.unfused ? m_rates.unfusedPasses : 1;
        stream(time, unfused * slice.values(layer.streamedForward),
               unfused * slice.values(layer.streamedBackward), layer.streams);
        recur(time, layer, slice);
        reduce(time, layer.reductions);
        const PassTime besidesScores = time.forward;
        time.forward.add(attention.forward);
        time.backward.add(attention.backward);
        if (layer.routing.experts > 0)
            route(time, layer.routing, slice);

        if (m_layout.recompute() == Recompute::Full)
            time.backward.add(time.forward);
        else if (m_layout.recompute() == Recompute::Selective)
            time.backward.add(selectivelyRecomputed(attention.forward, besidesScores));
        return time;
    }

    [[nodiscard]] Terms terms(std::span<const LayerTotals> layers) const
    {
        Terms terms{.tokens = Slice(m_job, m_layout).tokens(),
                    .matrixRate = matrixRate() * gainOfPrecision(),
                    .attentionRate = attentionRate(),
                    .streamingRate = streamingRateOf(m_hardware.gpu),
                    .allReduces = {.payload = m_hiddenVectors, .each = m_allReduce}};
        for (const LayerTotals& layer : layers) {
            const Slice slice(m_job, m_layout, layer.groups);
            if (!layer.scores.empty())
                terms.keyRings.payload =
                    bytesPerActivation * slice.values(layer.scores.front().keysAndValues);
            if (layer.routing.experts > 0)
                terms.allToAlls = {.payload = bytesPerActivation * slice.values(uncut(layer.routing.width)),
                                   .each = allToAll(layer.routing, slice)};
        }
        return terms;
    }

private:
    /// A grouped matmul: `rows` tokens in total, spread over `matrices` weight matrices.
    struct Multiplication {
        double rows = 0;
        double inputs = 0;
        double outputs = 0;
        double matrices = 1;
    };

    [[nodiscard]] FlopsPerSecond matrixRate() const
    {
        const GpuType& gpu = m_hardware.gpu;
        return gpu.peakFlops * (m_profile.tunedMatrices ? gpu.tunedShare : gpu.sustainedShare);
    }

    [[nodiscard]] double gainOfPrecision() const
    {
        const GpuType& gpu = m_hardware.gpu;
        const bool fp8 = m_job.technique.precision == Precision::Fp8 && gpu.hasFp8();
        return fp8 ? m_rates.fp8Share * gpu.peakFp8Flops / gpu.peakFlops : 1;
    }

    [[nodiscard]] FlopsPerSecond flashRate() const
    {
        const GpuType& gpu = m_hardware.gpu;
        return gpu.peakFlops * (m_profile.currentAttention ? gpu.currentAttentionShare : gpu.attentionShare);
    }

    [[nodiscard]] double attentionRate() const
    {
        return m_job.technique.attention == AttentionKernel::Flash
                   ? flashRate()
                   : m_hardware.gpu.memoryBandwidth * m_rates.scoresShare;
    }

    /// One TP all-reduce, or with sequence parallelism a reduce-scatter and an all-gather.
    [[nodiscard]] Seconds tensorCollective() const
    {
        const RingCost ring = ringOf(m_layout.tensorGroup(), m_hardware);
        return m_layout.sequenceParallel() ? 2 * ring.allGather(m_hiddenVectors)
                                           : ring.allReduce(m_hiddenVectors);
    }

    [[nodiscard]] Seconds allToAll(const ExpertRouting& routing, const Slice& slice) const
    {
        return allToAllTime(bytesPerActivation * slice.values(uncut(routing.width)), routing.visits,
                            m_layout.ep(), m_hardware, dispatchesByNode(m_job, m_hardware, m_layout));
    }

    /// Backward takes one matmul for the input gradients and, unless frozen, one for the weight gradients.
    void multiply(BlockTime& time, const Multiplication& work, Seconds perFlop) const
    {
        const auto [rows, inputs, outputs, matrices] = work;
        const Bytes operands =
            bytesPerActivation * ((rows * (inputs + outputs)) + (matrices * inputs * outputs));
        const auto product = [&](double termsOfAResult) {
            const double flops = 2 * ((rows * inputs * outputs) + (m_rates.idleTileResults * termsOfAResult));
            return std::max(flops * perFlop, operands * m_perByte);
        };
        time.forward.matrices += product(inputs);
        time.backward.matrices +=
            product(outputs) + (m_job.technique.adapts() ? 0 : product(rows / matrices));
        const Seconds launches = (m_profile.launchesEachExpert ? matrices : 1) * m_rates.launch;
        time.forward.launches += launches;
        time.backward.launches += 2 * launches;
    }

    void multiplyAll(BlockTime& time, const LayerTotals& layer, const Slice& slice) const
    {
        const Seconds perFlop = m_perFlop / gainOfPrecision();
        const double experts = 1.0 * layer.routing.experts / m_layout.ep();
        for (const MatrixProduct& product : layer.products) {
            const double rows = slice.rowsOf(product);
            // EP cancels out: with balanced routing, a GPU receives as many tokens as it dispatches.
            multiply(time,
                     {.rows = product.routed ? rows * layer.routing.visits : rows,
                      .inputs = slice.of(product.inputs),
                      .outputs = slice.of(product.outputs),
                      .matrices = product.routed ? experts : 1},
                     perFlop);
        }
        const Technique& technique = m_job.technique;
        const auto products = static_cast<int>(layer.products.size());
        if (technique.adapts()) {
            const double values =
                m_rates.adapterPasses * slice.values(adaptedSides(layer, technique.loraTargets));
            stream(time, values, 2 * values, products);
        }
        if (technique.method == Method::Qlora) {
            // Each pass first dequantises the 4-bit weights to 16 bits.
            const double weights = slice.of(layer.matrices) + (experts * layer.routing.parametersEach);
            const double values = weights * (1 + (constants.perQuantised / bytesPerActivation));
            stream(time, values, values, products);
        }
    }

    /// Adds memory-bound kernels. `forward` and `backward` count the 16-bit values read plus written.
    void stream(BlockTime& time, double forward, double backward, int kernels = 1) const
    {
        time.forward.streaming += forward * m_perValue;
        time.backward.streaming += backward * m_perValue;
        time.forward.launches += kernels * m_rates.launch;
        time.backward.launches += kernels * m_rates.launch;
    }

    /// Adds TP all-reduces. Overlap splits a matmul into pieces and sends each while computing the next.
    void reduce(BlockTime& time, int reductions) const
    {
        const Seconds traffic = reductions * m_allReduce;
        const double hidden = m_job.overlapsTensor ? m_rates.tensorOverlapShare : 0;
        for (PassTime* pass : {&time.forward, &time.backward})
            pass->tensorParallel += traffic - (hidden * std::min(traffic, pass->matrices));
    }

    void route(BlockTime& time, const ExpertRouting& routing, const Slice& slice) const
    {
        const Seconds thereAndBack = 2 * allToAll(routing, slice);
        const Seconds leastForward = m_rates.leastExpertLayer / 3;
        for (const auto& [pass, least] :
             {std::pair{&time.forward, leastForward}, {&time.backward, 2 * leastForward}}) {
            pass->launches += std::max(0.0, least - pass->compute());
            pass->expertParallel += thereAndBack;
        }
    }

    void recur(BlockTime& time, const LayerTotals& layer, const Slice& slice) const
    {
        if (layer.scanned.total() == 0)
            return;
        const Seconds forward = 2 * slice.values(layer.scanned) / flashRate();
        time.forward.attention += forward;
        time.backward.attention += 2.5 * forward;
        // Under CP, one all-to-all turns sequence shards into head shards, and another turns them back.
        const Seconds traffic = ringOf(m_layout.contextGroup(), m_hardware)
                                    .allGather(bytesPerActivation * slice.values(layer.exchanged));
        time.forward.contextParallel += traffic;
        time.backward.contextParallel += traffic;
    }

    void attend(BlockTime& sum, const Scores& scores, const Slice& slice) const
    {
        const double flopsPerKey = 2 * slice.values(cut(scores.queryWidth + scores.outputWidth));
        const double keys = scores.pattern.keysIn(m_job.sequenceLength);
        BlockTime time;
        if (m_job.technique.attention == AttentionKernel::Flash) {
            // Flash attention skips masked tiles, and recomputes the scores in its backward pass.
            const double visited =
                (m_job.masks(scores.pattern) ? keys : scores.pattern.mean(m_job.attendedLength()))
                + (m_layout.cp() * m_rates.attentionTile / 2);
            time.forward.attention = flopsPerKey * visited / attentionRate();
            time.backward.attention = 2.5 * time.forward.attention;
        } else {
            // Per score, the write, mask, softmax, dropout and read move 13 bytes forward and 19 backward.
            const Seconds perByteOfAll = slice.values(cut(scores.heads)) * keys / attentionRate();
            const Seconds arithmetic = flopsPerKey * keys * m_perFlop;
            time.forward.attention = std::max(arithmetic, 13 * perByteOfAll);
            time.backward.attention = std::max(2 * arithmetic, 19 * perByteOfAll);
        }
        time.forward.launches = time.backward.launches = m_layout.cp() * m_rates.launch;
        if (m_layout.cp() > 1)
            passKeysAround(time, scores, slice);
        sum.forward.add(time.forward);
        sum.backward.add(time.backward);
    }

    /// Ring attention: keys and values visit every CP rank. In the backward pass their gradients do too.
    void passKeysAround(BlockTime& time, const Scores& scores, const Slice& slice) const
    {
        const int cp = m_layout.cp();
        const Seconds traffic = ringOf(m_layout.contextGroup(), m_hardware)
                                    .allGather(bytesPerActivation * slice.values(scores.keysAndValues) * cp);
        time.forward.contextParallel = exposedTime(traffic, time.forward.attention, cp, m_rates);
        time.backward.contextParallel = exposedTime(2 * traffic, time.backward.attention, cp, m_rates);
        // Each hop's partial result is merged into the running one.
        const double merges = 3.0 * (cp - 1);
        stream(time, merges * slice.values(cut(scores.outputWidth)),
               merges * slice.values(cut(scores.queryWidth) + scores.keysAndValues));
    }

    [[nodiscard]] PassTime selectivelyRecomputed(const PassTime& scores, const PassTime& rest) const
    {
        if (m_profile.selective == FrameworkProfile::Selective::Scores)
            return scores;
        return {.matrices = rest.matrices / 2, .streaming = rest.streaming, .launches = rest.launches};
    }

    const Hardware& m_hardware;
    const Execution& m_job;
    const Layout& m_layout;
    const FrameworkProfile& m_profile;
    const KernelRates& m_rates;
    Seconds m_perFlop;
    Seconds m_perByte;
    Seconds m_perValue;
    Bytes m_hiddenVectors; ///< The hidden states of one micro-batch.
    Seconds m_allReduce;   ///< One all-reduce of them over the TP group.
};

} // namespace

void PassTime::add(const PassTime& other, double times)
{
    matrices += times * other.matrices;
    attention += times * other.attention;
    streaming += times * other.streaming;
    launches += times * other.launches;
    tensorParallel += times * other.tensorParallel;
    contextParallel += times * other.contextParallel;
    expertParallel += times * other.expertParallel;
}

BlockTime timeOfLayer(const LayerTotals& layer, const Hardware& hardware, const Job& job,
                      const Layout& layout)
{
    return Kernels(layer.hidden, hardware, {job}, layout).layer(layer);
}

Blocks<BlockTime> timeOfBlocks(const ModelShape& shape, std::span<const LayerTotals> layers,
                               const Hardware& hardware, const Execution& job, const Layout& layout)
{
    const Execution typical = job.typicalFor(layout.microBatch());
    const Kernels kernels(shape.hidden, hardware, typical, layout);
    Blocks<BlockTime> blocks{.input = kernels.input(), .output = kernels.output(shape.embedding)};
    for (std::size_t kind = 0; kind < layers.size(); ++kind)
        blocks.layers.at(kind) = kernels.layer(layers[kind]);
    if (job.technique.runsReference()) {
        const auto runTwice = [](BlockTime& block) { block.forward.add(PassTime(block.forward)); };
        runTwice(blocks.input);
        runTwice(blocks.output);
        std::ranges::for_each(blocks.layers, runTwice);
    }
    return blocks;
}

Terms termsOfBlocks(std::span<const LayerTotals> layers, const Hardware& hardware, const Execution& job,
                    const Layout& layout)
{
    return Kernels(layers.front().hidden, hardware, job.typicalFor(layout.microBatch()), layout)
        .terms(layers);
}

BytesPerSecond streamingRateOf(const GpuType& gpu)
{
    return gpu.memoryBandwidth * gpu.kernels.streamingShare;
}

Seconds exposedTime(Seconds traffic, Seconds cover, int pieces, const KernelRates& rates)
{
    const Seconds hidden = std::min(cover, traffic - (traffic / std::max(1, pieces)));
    return traffic - ((1 - rates.overlapCost) * hidden);
}

} // namespace shardwise

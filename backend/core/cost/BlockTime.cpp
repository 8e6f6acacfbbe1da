#include "core/cost/BlockTime.h"

#include "core/cost/Collectives.h"
#include "core/cost/Constants.h"

namespace shardwise {
namespace {

/// Adds up a block's kernels, each with its backward pass.
class Kernels {
public:
    Kernels(const ModelShape& shape, const Hardware& hardware, const Job& job, const Layout& layout)
        : m_shape(shape),
          m_hardware(hardware),
          m_job(job),
          m_layout(layout),
          m_slice(sliceOf(shape, job, layout)),
          m_perFlop(1 / matrixRate()),
          m_perByte(1 / hardware.gpu.memoryBandwidth),
          m_allReduce(ringOf(layout.tensorGroup(), hardware).allReduce(hiddenVectors(m_slice.tokens)))
    {
    }

    [[nodiscard]] BlockTime input() const
    {
        BlockTime time;
        stream(time, 2 * m_slice.tokens * m_shape.hidden, 2 * m_slice.tokens * m_shape.hidden);
        time.forward.tensorParallel = m_allReduce;
        return time;
    }

    [[nodiscard]] BlockTime output() const
    {
        // The loss makes several passes over a 32-bit copy of the logits.
        constexpr double passes = 8;
        const double logits = m_slice.tokens * m_slice.vocabulary;
        BlockTime time;
        multiply(time, m_slice.tokens, m_shape.embedding.width, m_slice.vocabulary);
        stream(time, passes * logits, passes / 2 * logits);
        time.backward.tensorParallel = m_allReduce;
        return time;
    }

    /// A layer without its MLP.
    [[nodiscard]] BlockTime attention() const
    {
        BlockTime time = scores();
        if (m_layout.recompute() == Recompute::Selective)
            time.backward.add(time.forward);
        project(time);
        // A norm reads and writes a vector, and a residual reads two and writes one.
        const double vectors = m_slice.ownTokens * m_shape.hidden;
        for (int norm = 0; norm < m_shape.norms.perLayer; ++norm)
            stream(time, 2 * vectors, 4 * vectors);
        for (int residual = 0; residual < 2; ++residual)
            stream(time, 3 * vectors, 3 * vectors);
        reduce(time);
        return time;
    }

    [[nodiscard]] BlockTime denseLayer(BlockTime time) const
    {
        mlp(time, m_slice.tokens, 1.0 * m_shape.mlp.width / m_layout.tp());
        reduce(time);
        return recomputed(time);
    }

    [[nodiscard]] BlockTime sparseLayer(BlockTime time, const Experts& experts) const
    {
        multiply(time, m_slice.ownTokens, m_shape.hidden, experts.count);
        mlp(time, m_slice.routedTokens, experts.width, 1.0 * experts.count / m_layout.ep());
        // Tokens are sorted by expert, and back again.
        const double routed = m_slice.routedTokens * m_shape.hidden;
        for (int sort = 0; sort < 2; ++sort)
            stream(time, 2 * routed, 2 * routed);
        if (experts.sharedCount > 0) {
            mlp(time, m_slice.tokens, 1.0 * experts.sharedCount * experts.sharedWidth / m_layout.tp());
            reduce(time);
        }
        const Seconds thereAndBack = 2 * allToAll(experts);
        time.forward.expertParallel += thereAndBack;
        time.backward.expertParallel += thereAndBack;
        return recomputed(time);
    }

    [[nodiscard]] Terms terms() const
    {
        return {.tokens = m_slice.tokens,
                .matrixRate = matrixRate(),
                .attentionRate = attentionRate(),
                .streamingRate = streamingRateOf(m_hardware.gpu),
                .allReduces = {.payload = hiddenVectors(m_slice.tokens), .each = m_allReduce},
                .keyRings = {.payload = keysAndValues()},
                .allToAlls = {.payload = hiddenVectors(m_slice.ownTokens),
                              .each = m_shape.experts ? allToAll(*m_shape.experts) : 0}};
    }

private:
    [[nodiscard]] FlopsPerSecond matrixRate() const
    {
        return m_hardware.gpu.peakFlops * m_hardware.gpu.sustainedShare;
    }

    [[nodiscard]] double attentionRate() const
    {
        const GpuType& gpu = m_hardware.gpu;
        return m_job.technique.attention == AttentionKernel::Flash
                   ? gpu.peakFlops * gpu.attentionShare
                   : gpu.memoryBandwidth * constants.scoresShare;
    }

    [[nodiscard]] Bytes hiddenVectors(double tokens) const
    {
        return bytesPerActivation * tokens * m_shape.hidden;
    }
    [[nodiscard]] Bytes keysAndValues() const
    {
        return bytesPerActivation * m_slice.tokens * m_slice.keyValueWidth;
    }

    [[nodiscard]] Seconds allToAll(const Experts& experts) const
    {
        return allToAllTime(hiddenVectors(m_slice.ownTokens), experts.perToken, m_layout.ep(), m_hardware);
    }

    /// `rows` tokens in all through `matrices` matrices. The backward pass takes two such products.
    void multiply(BlockTime& time, double rows, double inputs, double outputs, double matrices = 1) const
    {
        const Bytes operands =
            bytesPerActivation * ((rows * (inputs + outputs)) + (matrices * inputs * outputs));
        const auto product = [&](double termsOfAResult) {
            const double flops =
                2 * ((rows * inputs * outputs) + (constants.idleTileResults * termsOfAResult));
            return std::max(flops * m_perFlop, operands * m_perByte);
        };
        time.forward.matrices += product(inputs);
        time.backward.matrices += product(outputs) + product(rows / matrices);
        time.forward.launches += constants.launch;
        time.backward.launches += 2 * constants.launch;
    }

    /// One kernel each way that reads and writes this many 16-bit values.
    void stream(BlockTime& time, double forward, double backward) const
    {
        const Seconds perValue = bytesPerActivation / streamingRateOf(m_hardware.gpu);
        time.forward.streaming += forward * perValue;
        time.backward.streaming += backward * perValue;
        time.forward.launches += constants.launch;
        time.backward.launches += constants.launch;
    }

    /// With sequence parallelism it is a reduce-scatter and an all-gather, which take as long.
    void reduce(BlockTime& time) const
    {
        time.forward.tensorParallel += m_allReduce;
        time.backward.tensorParallel += m_allReduce;
    }

    void mlp(BlockTime& time, double rows, double width, double matrices = 1) const
    {
        const double up = m_shape.mlp.gated ? 2 * width : width;
        multiply(time, rows, m_shape.hidden, up, matrices);
        stream(time, rows * (up + width), rows * ((2 * up) + width));
        multiply(time, rows, width, m_shape.hidden, matrices);
    }

    void project(BlockTime& time) const
    {
        const double hidden = m_shape.hidden;
        const double projected = m_slice.queryWidth + m_slice.keyValueWidth;
        if (const auto& latent = m_shape.attention.latent) {
            multiply(time, m_slice.ownTokens, hidden,
                     latent->queryRank + latent->keyValueRank + latent->rotarySize);
            multiply(time, m_slice.tokens, latent->queryRank > 0 ? latent->queryRank : hidden,
                     m_slice.queryWidth);
            multiply(time, m_slice.tokens, latent->keyValueRank,
                     m_slice.keyValueWidth - (m_slice.heads * latent->rotarySize));
        } else {
            multiply(time, m_slice.tokens, hidden, projected);
        }
        if (m_shape.embedding.learnedPositions == 0) {
            const double rotated = 2 * m_slice.tokens * (projected - (m_slice.keyValueWidth / 2));
            stream(time, rotated, rotated);
        }
        multiply(time, m_slice.tokens, m_slice.outputWidth, hidden);
    }

    [[nodiscard]] BlockTime scores() const
    {
        const double flopsPerKey = 2 * m_slice.tokens * (m_slice.queryWidth + m_slice.outputWidth);
        const double keys = m_job.sequenceLength;
        BlockTime time;
        if (m_job.technique.attention == AttentionKernel::Flash) {
            // It skips the masked half, and its backward pass computes the scores again.
            const double visited = (keys + (m_layout.cp() * constants.attentionTile)) / 2;
            time.forward.attention = flopsPerKey * visited / attentionRate();
            time.backward.attention = 2.5 * time.forward.attention;
        } else {
            // Each score is written, masked and normalised, dropped out and read: 13 bytes, and 19 back.
            const Seconds perByteOfAll = m_slice.tokens * m_slice.heads * keys / attentionRate();
            const Seconds arithmetic = flopsPerKey * keys * m_perFlop;
            time.forward.attention = std::max(arithmetic, 13 * perByteOfAll);
            time.backward.attention = std::max(2 * arithmetic, 19 * perByteOfAll);
        }
        time.forward.launches = time.backward.launches = m_layout.cp() * constants.launch;
        if (m_layout.cp() > 1)
            passKeysAround(time);
        return time;
    }

    /// Ring attention: keys and values visit every GPU, and on the way back their gradients go with them.
    void passKeysAround(BlockTime& time) const
    {
        const int hops = m_layout.cp() - 1;
        const Seconds traffic =
            ringOf(m_layout.contextGroup(), m_hardware).allGather(keysAndValues() * m_layout.cp());
        time.forward.contextParallel = exposedTime(traffic, time.forward.attention, m_layout.cp());
        time.backward.contextParallel = exposedTime(2 * traffic, time.backward.attention, m_layout.cp());
        // Each hop's partial result is merged into the running one.
        const double merged = 3 * m_slice.tokens * hops;
        stream(time, merged * m_slice.outputWidth, merged * (m_slice.queryWidth + m_slice.keyValueWidth));
    }

    [[nodiscard]] BlockTime recomputed(BlockTime time) const
    {
        if (m_layout.recompute() == Recompute::Full)
            time.backward.add(time.forward);
        return time;
    }

    const ModelShape& m_shape;
    const Hardware& m_hardware;
    const Job& m_job;
    const Layout& m_layout;
    Slice m_slice;
    Seconds m_perFlop;
    Seconds m_perByte;
    Seconds m_allReduce; ///< Of one micro-batch's hidden vectors, over the TP group.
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

Blocks<BlockTime> timeOfBlocks(const ModelShape& shape, const Hardware& hardware, const Job& job,
                               const Layout& layout)
{
    const Kernels kernels(shape, hardware, job, layout);
    const BlockTime attention = kernels.attention();
    return {.input = kernels.input(),
            .dense = kernels.denseLayer(attention),
            .sparse = shape.experts ? kernels.sparseLayer(attention, *shape.experts) : BlockTime(),
            .output = kernels.output()};
}

Terms termsOfBlocks(const ModelShape& shape, const Hardware& hardware, const Job& job, const Layout& layout)
{
    return Kernels(shape, hardware, job, layout).terms();
}

BytesPerSecond streamingRateOf(const GpuType& gpu)
{
    return gpu.memoryBandwidth * constants.streamingShare;
}

Seconds exposedTime(Seconds traffic, Seconds cover, int pieces)
{
    const Seconds hidden = std::min(cover, traffic - (traffic / pieces));
    return traffic - ((1 - constants.overlapCost) * hidden);
}

} // namespace shardwise

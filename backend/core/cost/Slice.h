#pragma once

#include "core/cost/Job.h"
#include "core/layout/Layout.h"
#include "core/model/LayerOperations.h"

namespace shardwise {

/// What one GPU sees of one micro-batch and one layer.
class Slice {
public:
    Slice(const Job& job, const Layout& layout, int groups = 1)
        : m_cutShare(1.0 / layout.tp()),
          m_groupedShare(1.0 / std::min(layout.tp(), groups)),
          m_tokens(1.0 * layout.microBatch() * job.technique.sequencesPerExample() * job.sequenceLength
                   / layout.cp()),
          m_ownTokens(layout.sequenceParallel() ? m_tokens * m_cutShare : m_tokens)
    {
    }

    [[nodiscard]] double tokens() const { return m_tokens; }
    /// Tokens per GPU outside the TP-split matmuls. Sequence parallelism divides them by TP.
    [[nodiscard]] double ownTokens() const { return m_ownTokens; }

    /// The tokens that a product multiplies on this GPU.
    [[nodiscard]] double rowsOf(const MatrixProduct& product) const
    {
        return product.inputs.whole > 0 && product.outputs.whole > 0 ? m_ownTokens : m_tokens;
    }

    /// This GPU's share of a parameter count, or of one token's activations.
    [[nodiscard]] double of(const Width& width) const { return width.whole + ofCut(width); }

    /// This GPU's activation count over all its tokens.
    [[nodiscard]] double values(const Width& width) const
    {
        return (m_ownTokens * width.whole) + (m_tokens * ofCut(width));
    }

private:
    [[nodiscard]] double ofCut(const Width& width) const
    {
        return (width.cut * m_cutShare) + (width.grouped * m_groupedShare);
    }

    double m_cutShare;
    double m_groupedShare;
    double m_tokens;
    double m_ownTokens;
};

[[nodiscard]] constexpr bool isAdapted(MatrixRole role, LoraTargets targets)
{
    switch (targets) {
    case LoraTargets::QueryAndValue: return role == MatrixRole::QueryOrValue;
    case LoraTargets::Attention: return role <= MatrixRole::Attention;
    case LoraTargets::All: break;
    }
    return role != MatrixRole::Router;
}

/// Input plus output widths of the LoRA target matrices. Times the rank, this is the adapters' size.
[[nodiscard]] inline Width adaptedSides(const LayerTotals& layer, LoraTargets targets)
{
    Width sum;
    for (int role = 0; const Width& sides : layer.sidesByRole)
        sum += isAdapted(static_cast<MatrixRole>(role++), targets) ? sides : Width();
    return sum;
}

} // namespace shardwise

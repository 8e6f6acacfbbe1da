#include "core/cluster/FullMesh.h"

#include <algorithm>
#include <bitset>

namespace shardwise {
namespace {

using Gpus = std::bitset<mostGpusInMatrix>;

/// Branch and bound. GPUs of one colour have no link between them, so a mesh takes at most one of each.
class MeshSearch {
public:
    explicit MeshSearch(const NodeTopology& node) : m_peers(node.gpuCount())
    {
        Gpus all;
        for (int gpu = 0; gpu < node.gpuCount(); ++gpu) {
            all.set(gpu);
            for (int peer = 0; peer < node.gpuCount(); ++peer)
                m_peers[gpu][peer] = node.path(gpu, peer).isFast();
        }
        extend(all);
        std::ranges::sort(m_best.gpus);
    }

    [[nodiscard]] FullMesh result() const { return m_best; }

private:
    struct Coloured {
        int gpu;
        std::size_t colours; ///< Colours used by this GPU and those before it.
    };

    std::vector<Coloured> colour(Gpus uncoloured)
    {
        std::vector<Coloured> order;
        for (std::size_t colours = 1; uncoloured.any(); ++colours) {
            Gpus free = uncoloured;
            for (auto gpu = static_cast<int>(m_peers.size()) - 1; gpu >= 0; --gpu) {
                if (!free[gpu])
                    continue;
                free &= ~m_peers[gpu];
                uncoloured.reset(gpu);
                order.push_back({gpu, colours});
            }
            m_budget -= std::ssize(m_peers);
        }
        return order;
    }

    // NOLINTNEXTLINE(misc-no-recursion): no deeper than there are GPUs.
    void extend(Gpus candidates)
    {
        if (m_current.size() > m_best.gpus.size())
            m_best.gpus = m_current;

        std::vector<Coloured> order = colour(candidates);
        for (; !order.empty() && m_current.size() + order.back().colours > m_best.gpus.size();
             order.pop_back()) {
            if (m_budget < 0) {
                m_best.provenLargest = false;
                return;
            }
            const int gpu = order.back().gpu;
            m_current.push_back(gpu);
            extend(candidates & m_peers[gpu]);
            m_current.pop_back();
            candidates.reset(gpu);
        }
    }

    std::vector<Gpus> m_peers;
    GpuSet m_current;
    FullMesh m_best;
    /// Counted in GPU visits: twice what a fully connected node of the maximum size needs.
    std::int64_t m_budget = std::int64_t{mostGpusInMatrix} * mostGpusInMatrix * mostGpusInMatrix;
};

} // namespace

FullMesh largestFullMesh(const NodeTopology& node)
{
    return MeshSearch(node).result();
}

} // namespace shardwise

#include "core/cluster/Hardware.h"

#include <algorithm>

namespace shardwise {

Interconnect withGpusPerNode(Interconnect interconnect, int gpusPerNode)
{
    if (interconnect.fastGroup <= interconnect.gpusPerNode)
        interconnect.fastGroup = std::min(interconnect.fastGroup, gpusPerNode);
    // The network is sized by the GPU, so each keeps its usual share.
    interconnect.nodeNetworkBandwidth *= static_cast<double>(gpusPerNode) / interconnect.gpusPerNode;
    interconnect.gpusPerNode = gpusPerNode;
    return interconnect;
}

} // namespace shardwise

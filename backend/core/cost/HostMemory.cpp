#include "core/cost/HostMemory.h"

#include "core/cost/Constants.h"
#include "core/cost/FrameworkProfile.h"

namespace shardwise {

Bytes hostMemoryToStart(double parameters, const Job& job, const Layout& layout, int ranksOnNode)
{
    const Technique& technique = job.technique;
    const FrameworkProfile& profile = profileOf(job.framework);
    const bool wide = profile.native && !technique.adapts() && technique.optimizer == Optimizer::Adam;
    const Bytes each = technique.method == Method::Qlora ? constants.perQuantised : wide ? 4 : 2;
    // Without `copiesToLoad`, the framework loads and saves shard by shard.
    const double copies =
        profile.copiesToLoad != nullptr ? profile.copiesToLoad(job, layout, ranksOnNode) : 0;
    return (constants.process * ranksOnNode) + (copies * each * parameters);
}

} // namespace shardwise

#pragma once

#include "io/export/Target.h"

namespace shardwise::io {

[[nodiscard]] Framework megatron();
[[nodiscard]] QList<Target> megatronTargets();

/// The arguments for the layout and the job. Those of the model are apart, and are only written.
[[nodiscard]] FlagTable megatronFlags();
/// Whether ZeRO-2 or ZeRO-3 takes Megatron-LM's FSDP.
[[nodiscard]] bool usesMegatronFsdp(const PlannedRun& run);
[[nodiscard]] bool usesDeepEp(const CostModel& costs, const Layout& layout);

} // namespace shardwise::io

#pragma once

#include "io/export/Target.h"

namespace shardwise::io {

[[nodiscard]] Framework megatron();
[[nodiscard]] QList<Target> megatronTargets();

/// The arguments for the layout and the job. The model's are in `MegatronArguments`, and are write-only.
[[nodiscard]] FlagTable megatronFlags();
/// Whether the run needs Megatron-LM's FSDP, which implements ZeRO-2 and ZeRO-3.
[[nodiscard]] bool usesMegatronFsdp(const PlannedRun& run);
[[nodiscard]] bool usesDeepEp(const CostModel& costs, const Layout& layout);

} // namespace shardwise::io

#pragma once

#include "io/export/Target.h"

namespace shardwise::io {

// resources/launch/train.py trains a model of Transformers with TRL. DeepSpeed's launch folder uses it too.

class Rules;

void checkTrlModel(Rules& rules);
void checkTrlJob(Rules& rules);

/// Whether Liger Kernel has kernels for the model's family that run on this GPU.
[[nodiscard]] bool ligerSupports(const Model& model, const GpuType& gpu);
/// Whether the model's attention runs on SDPA. SDPA lacks attention sinks and soft-capping, so a few models
/// use FlexAttention.
[[nodiscard]] bool usesSdpa(const Model& model);
/// Whether the run takes fused kernels from Liger Kernel.
[[nodiscard]] bool usesLiger(const CostModel& costs);
/// The packages without which Transformers runs the model's recurrent layers in slow reference code.
[[nodiscard]] QStringList kernelPackagesOf(const ModelShape& shape);

[[nodiscard]] FlagTable trlFlags();
/// The contents of train.yaml.
[[nodiscard]] QString trlSettings(const PlannedRun& run);
/// `packages` are needed besides TRL's own.
[[nodiscard]] LaunchParts trlLaunch(const PlannedRun& run, const QStringList& packages = {});

} // namespace shardwise::io

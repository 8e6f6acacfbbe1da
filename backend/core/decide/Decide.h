#pragma once

#include "core/decide/Decision.h"

namespace shardwise {

/// The share of GPU memory allowed for model state. The rest is left for activations and buffers.
inline constexpr double usableShare = 0.7;

[[nodiscard]] inline Bytes usableMemory(const GpuType& gpu)
{
    return usableShare * gpu.memory;
}

/// The largest power of two that stays inside a fast group and divides the GPUs and the heads.
[[nodiscard]] int largestTp(int gpus, int fastGroup, int heads);

/// Walks the three questions of docs/rules.md. A strategy's training state always fits.
[[nodiscard]] Decision decide(const Model& model, const Hardware& hardware);

} // namespace shardwise

#pragma once

#include "core/cost/Estimate.h"

#include <array>

/// An estimate's time and memory as lists of parts, each of which sums to the whole.
namespace shardwise {

enum class TimePart { Compute, Tensor, Context, Expert, Sends, Bubble, Data, Optimizer, Offload };
enum class MemoryPart { Weights, Gradients, Optimizer, Activations, Logits, Buffers, Headroom };

inline constexpr std::array timeParts{TimePart::Compute, TimePart::Tensor,    TimePart::Context,
                                      TimePart::Expert,  TimePart::Sends,     TimePart::Bubble,
                                      TimePart::Data,    TimePart::Optimizer, TimePart::Offload};
inline constexpr std::array memoryParts{MemoryPart::Weights,     MemoryPart::Gradients, MemoryPart::Optimizer,
                                        MemoryPart::Activations, MemoryPart::Logits,    MemoryPart::Buffers,
                                        MemoryPart::Headroom};

[[nodiscard]] inline Seconds partOf(const StepTime& step, TimePart part)
{
    switch (part) {
    case TimePart::Compute: return step.passes.compute();
    case TimePart::Tensor: return step.passes.tensorParallel;
    case TimePart::Context: return step.passes.contextParallel;
    case TimePart::Expert: return step.passes.expertParallel;
    case TimePart::Sends: return step.sends;
    case TimePart::Bubble: return step.bubble;
    case TimePart::Data: return step.dataParallel;
    case TimePart::Offload: return step.offload;
    case TimePart::Optimizer: break;
    }
    return step.optimizer;
}

[[nodiscard]] inline Bytes partOf(const StageMemory& memory, MemoryPart part)
{
    switch (part) {
    case MemoryPart::Weights: return memory.state.weights;
    case MemoryPart::Gradients: return memory.state.gradients;
    case MemoryPart::Optimizer: return memory.state.optimizer;
    case MemoryPart::Activations: return memory.activations;
    case MemoryPart::Logits: return memory.logits;
    case MemoryPart::Buffers: return memory.buffers;
    case MemoryPart::Headroom: break;
    }
    return memory.headroom;
}

/// The largest part that is not compute.
[[nodiscard]] inline TimePart bottleneckOf(const StepTime& step)
{
    return *std::ranges::max_element(timeParts.begin() + 1, timeParts.end(), {},
                                     [&](TimePart part) { return partOf(step, part); });
}

/// The part in which `step` exceeds `other` the most.
[[nodiscard]] inline TimePart greatestLoss(const StepTime& step, const StepTime& other)
{
    return std::ranges::max(timeParts, {},
                            [&](TimePart part) { return partOf(step, part) - partOf(other, part); });
}

} // namespace shardwise

#pragma once

#include "core/cost/Estimate.h"

#include <array>

/// An estimate's time and memory as lists of parts, each of which sums to the whole.
namespace shardwise {

enum class TimePart { Compute, Tensor, Context, Expert, Sends, Bubble, Data, Optimizer };
enum class MemoryPart { Weights, Gradients, Optimizer, Activations, Logits, Buffers, Headroom };

inline constexpr std::array timeParts{TimePart::Compute, TimePart::Tensor,   TimePart::Context,
                                      TimePart::Expert,  TimePart::Sends,    TimePart::Bubble,
                                      TimePart::Data,    TimePart::Optimizer};
inline constexpr std::array memoryParts{MemoryPart::Weights,     MemoryPart::Gradients, MemoryPart::Optimizer,
                                        MemoryPart::Activations, MemoryPart::Logits,    MemoryPart::Buffers,
                                        MemoryPart::Headroom};

[[nodiscard]] inline Seconds partOf(const StepTime& step, TimePart part)
{
    return std::array{step.passes.compute(),
                      step.passes.tensorParallel,
                      step.passes.contextParallel,
                      step.passes.expertParallel,
                      step.sends,
                      step.bubble,
                      step.dataParallel,
                      step.optimizer}
        .at(static_cast<std::size_t>(part));
}

[[nodiscard]] inline Bytes partOf(const StageMemory& memory, MemoryPart part)
{
    return std::array{memory.state.weights, memory.state.gradients, memory.state.optimizer,
                      memory.activations,   memory.logits,          memory.buffers,
                      memory.headroom}
        .at(static_cast<std::size_t>(part));
}

/// The largest part that is not compute.
[[nodiscard]] inline TimePart bottleneckOf(const StepTime& step)
{
    return *std::ranges::max_element(timeParts.begin() + 1, timeParts.end(), {},
                                     [&](TimePart part) { return partOf(step, part); });
}

/// The part in which `step` loses most against `other`.
[[nodiscard]] inline TimePart greatestLoss(const StepTime& step, const StepTime& other)
{
    return std::ranges::max(timeParts, {},
                            [&](TimePart part) { return partOf(step, part) - partOf(other, part); });
}

} // namespace shardwise

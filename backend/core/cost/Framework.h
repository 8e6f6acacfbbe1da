#pragma once

#include <array>
#include <optional>

namespace shardwise {

enum class Framework { Megatron, DeepSpeed, Torchtitan, Transformers };

inline constexpr std::array allFrameworks{Framework::Megatron, Framework::DeepSpeed, Framework::Torchtitan,
                                          Framework::Transformers};

/// Only two frameworks have adapters.
[[nodiscard]] constexpr Framework frameworkForAdapters(std::optional<Framework> wanted)
{
    return wanted == Framework::DeepSpeed ? Framework::DeepSpeed : Framework::Transformers;
}

} // namespace shardwise

#pragma once

#include <array>

namespace shardwise {

enum class Framework { Megatron, DeepSpeed, Torchtitan };

inline constexpr std::array allFrameworks{Framework::Megatron, Framework::DeepSpeed, Framework::Torchtitan};

} // namespace shardwise

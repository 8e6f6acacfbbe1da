#pragma once

#include <array>

namespace shardwise {

enum class Framework { Megatron, DeepSpeed, Torchtitan, Transformers };

inline constexpr std::array allFrameworks{Framework::Megatron, Framework::DeepSpeed, Framework::Torchtitan,
                                          Framework::Transformers};

} // namespace shardwise

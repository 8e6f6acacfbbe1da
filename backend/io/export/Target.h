#pragma once

#include "core/cost/CostModel.h"

#include <QStringList>

namespace shardwise::io {

/// What an export is for: a framework, or for torchtitan one of its two kinds of settings.
enum class Target { Megatron, DeepSpeed, Torchtitan, TorchtitanPython, Transformers };

inline constexpr std::array allTargets{Target::Megatron, Target::DeepSpeed, Target::Torchtitan,
                                       Target::TorchtitanPython, Target::Transformers};

[[nodiscard]] Framework frameworkOf(Target target);

/// The newest release of the job's framework that can run it.
[[nodiscard]] Target targetOf(const CostModel& costs);

/// The only FP8 of torchtitan's newest release is MXFP8, which takes a Blackwell GPU.
[[nodiscard]] bool lacksFp8(Target target, const CostModel& costs);

/// "torchtitan-python", as the command line spells it.
[[nodiscard]] QString keyOf(Target target);

/// The framework's name with the version that the export is for.
[[nodiscard]] QString versionOf(Target target);

/// The name of the file that holds its settings.
[[nodiscard]] QString settingsFileOf(Target target);

} // namespace shardwise::io

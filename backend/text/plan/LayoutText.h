#pragma once

#include "core/plan/PlanInputs.h"
#include "core/schedule/Schedule.h"

#include <QStringList>

namespace shardwise::text {

[[nodiscard]] QString frameworkName(Framework framework);
[[nodiscard]] QString zeroStageName(ZeroStage stage);
[[nodiscard]] QString scheduleName(Schedule::Kind kind);
[[nodiscard]] QString scheduleName(const Layout& layout);

/// "Micro-batch".
[[nodiscard]] QString settingName(Setting setting);

/// "micro-batch 2", "no recompute".
[[nodiscard]] QString settingPhrase(Setting setting, int value);

/// "TP 8 × DP 32 with ZeRO-1".
[[nodiscard]] QString layoutName(const Layout& layout);
/// "TP 8 by DP 32 with ZeRO-1".
[[nodiscard]] QString spokenLayout(const Layout& layout);
/// The settings that `layoutName` leaves out: "micro-batch 1, no recompute".
[[nodiscard]] QString layoutOptions(const Layout& layout);
/// The name and the options.
[[nodiscard]] QString layoutInFull(const Layout& layout);

/// The layout's name, and in brackets the options that distinguish it from `subject`, or else from layouts of
/// the same name in `others`.
[[nodiscard]] QString nameBeside(const Layout& layout, const Layout& subject, std::vector<Layout> others);
/// `name`, and the recompute if there is any.
[[nodiscard]] QString withRecompute(const QString& name, const Layout& layout);

/// The settings of `layout` that differ from `before`.
[[nodiscard]] QStringList changedSettings(const Layout& before, const Layout& layout);
[[nodiscard]] QString changesFrom(const Layout& before, const Layout& layout);

/// "TP 2, micro-batch 2": the layout's name, and how it differs from `variation`.
[[nodiscard]] QString nameBeside(const Layout& variation, const Layout& layout);

/// "TP 8, full recompute, for Megatron-LM". Empty for none.
[[nodiscard]] QString pinnedSettings(const Pins& pins);

} // namespace shardwise::text

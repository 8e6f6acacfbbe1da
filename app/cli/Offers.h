#pragma once

#include "cli/Command.h"
#include "core/plan/Offers.h"

/// What `compare` and `serve` share in comparing types of GPU.
namespace shardwise::cli {

[[nodiscard]] QCommandLineOption offerOption();
[[nodiscard]] Read<std::vector<Offer>> readOffers(const QStringList& typed);
[[nodiscard]] Answer answerOf(const Comparison& comparison, const Budget& budget, const QString& title);

} // namespace shardwise::cli

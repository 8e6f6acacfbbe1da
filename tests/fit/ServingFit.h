#pragma once

#include "core/serve/ServingModel.h"
#include "fit/Fit.h"

namespace shardwise::fit {

/// A server's benchmark or start-up. What was not measured is unset.
struct ServingRun {
    QString modelName;
    ServingModel served;
    ServingLayout layout;
    std::optional<Seconds> perToken;
    std::optional<Seconds> firstToken;
    std::optional<double> tokensPerSecond;
    std::optional<Bytes> weights;
    std::optional<Bytes> cache;
};

/// The configs are in the folder "models" beside the file.
[[nodiscard]] Read<std::vector<ServingRun>> readServingRuns(const QString& path);

/// The rates that make the errors of speed least. It starts from round guesses that owe nothing to any run.
[[nodiscard]] Constants fittedServing(const std::vector<ServingRun>& runs);

/// What resources/serving-accuracy.json holds.
[[nodiscard]] QJsonObject servingAccuracyTable(const std::vector<ServingRun>& runs);

} // namespace shardwise::fit

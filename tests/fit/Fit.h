#pragma once

#include "fit/Runs.h"

#include <QJsonObject>
#include <QMap>

namespace shardwise::fit {

/// Values by name, such as "launch" or "H100-80GB tuned_share". What is missing keeps its shipped value.
using Constants = QMap<QString, double>;

/// The constants near `constants`, and at most `most`, at which `errorOf` is least.
[[nodiscard]] Constants leastError(Constants constants, const Constants& most,
                                   const std::function<double(const Constants&)>& errorOf);

/// Estimate ÷ measured − 1.
[[nodiscard]] double timeError(const Run& run, const Constants& constants);

/// The constants of time that make the mean size of the runs' errors least. Runs without a framework fit the
/// general ones, and runs with one fit what only frameworks have. So pass runs of one sort.
[[nodiscard]] Constants fitted(const std::vector<Run>& runs);

/// The timed runs with a framework, or those without.
[[nodiscard]] std::vector<Run> timedRuns(const std::vector<Run>& runs, bool withFramework);

/// What resources/accuracy.json holds.
[[nodiscard]] QJsonObject accuracyTable(const std::vector<Run>& runs);

} // namespace shardwise::fit

#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"

#include <QMap>
#include <QStringList>

namespace shardwise::io {

inline constexpr int smokeSteps = 5;
inline constexpr int minutesBetweenSaves = 30;

struct Target;

/// A layout to export, estimated for the target framework.
struct PlannedRun {
    const Target& target;
    const CostModel& costs;
    Estimate estimate;
    Budget budget;

    [[nodiscard]] const Layout& layout() const { return estimate.layout; }
    [[nodiscard]] const Job& job() const { return costs.job(); }
    [[nodiscard]] const Technique& technique() const { return job().technique; }
    [[nodiscard]] bool hasBf16() const { return costs.hardware().gpu.hasBf16(); }
    [[nodiscard]] bool hasExperts() const { return costs.model().shape.hasExperts(); }
    [[nodiscard]] qint64 steps() const
    {
        return static_cast<qint64>(std::ceil(budget.tokens / costs.job().tokens()));
    }
    [[nodiscard]] bool fineTunes() const
    {
        return budget.purpose == Purpose::FineTuning || costs.job().technique.adapts();
    }
    /// The step time at the slow end of the likely range.
    [[nodiscard]] Seconds slowStep() const;
    /// How long before the time limit the job is signalled to stop: two steps and a checkpoint.
    [[nodiscard]] Seconds timeToStop() const;
    /// The values that every template can use: the heading, the training schedule and the predictions.
    [[nodiscard]] QMap<QString, QString> templateValues() const;
};

/// A one-line comment without shell metacharacters, safe even in a shell that runs a pasted # line.
[[nodiscard]] QString comment(QString text);

/// A comment that names the job.
[[nodiscard]] QString headingComment(const PlannedRun& run);

/// In pipeline order: every stage's first chunk, then every stage's second.
[[nodiscard]] QList<LayerSpan> chunksOf(const CostModel& costs, const Layout& layout);

/// A file of resources/launch.
[[nodiscard]] QString launchTemplate(const QString& name);

/// Replaces each @NAME@ from `values` or the run's `templateValues`. Replacements are not rescanned.
[[nodiscard]] QString filled(const QString& text, const PlannedRun& run, QMap<QString, QString> values = {});

} // namespace shardwise::io

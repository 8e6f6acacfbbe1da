#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"

#include <QMap>
#include <QStringList>

namespace shardwise::io {

inline constexpr int smokeSteps = 5;
inline constexpr int minutesBetweenSaves = 30;

struct Target;

/// A layout to export, priced as its framework runs it.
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
    /// The slow end of the likely range.
    [[nodiscard]] Seconds slowStep() const;
    /// How long before its time is up a job is told to stop: enough for two steps and a save.
    [[nodiscard]] Seconds timeToStop() const;
    /// What any template may ask for: the heading, the schedule of the run, and the predictions.
    [[nodiscard]] QMap<QString, QString> templateValues() const;
};

/// One line that is harmless even in a shell that takes a pasted # for a command.
[[nodiscard]] QString comment(QString text);

/// A comment that names the job.
[[nodiscard]] QString headingComment(const PlannedRun& run);

/// In pipeline order: every stage's first chunk, then every stage's second.
[[nodiscard]] QList<LayerSpan> chunksOf(const CostModel& costs, const Layout& layout);

/// A file of resources/launch.
[[nodiscard]] QString launchTemplate(const QString& name);

/// Replaces each @NAME@ with one of these values or of the run's own. What is put in is not searched again.
[[nodiscard]] QString filled(const QString& text, const PlannedRun& run, QMap<QString, QString> values = {});

} // namespace shardwise::io

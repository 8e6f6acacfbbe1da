#pragma once

#include "io/export/Export.h"

#include <QMap>

/// One for each framework. Each takes only layouts that its framework can run.
namespace shardwise::io {

inline constexpr int smokeSteps = 5;
inline constexpr int minutesBetweenSaves = 30;

/// A layout to export, priced as its framework runs it.
struct PlannedRun {
    Target target;
    const CostModel& costs;
    Estimate estimate;
    Budget budget;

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

[[nodiscard]] Read<Exported> writeMegatron(const PlannedRun& run);
[[nodiscard]] Read<Exported> writeDeepSpeed(const PlannedRun& run);
[[nodiscard]] Read<Exported> writeTorchtitan(const PlannedRun& run);
[[nodiscard]] Read<Exported> writeTransformers(const PlannedRun& run);

/// What resources/launch/train.py reads, for Transformers and for DeepSpeed.
[[nodiscard]] QString trlSettings(const PlannedRun& run);

/// Whether the run takes fused kernels from Liger Kernel.
[[nodiscard]] bool usesLiger(const CostModel& costs);

/// The packages without which Transformers runs the model's recurrent layers in slow reference code.
[[nodiscard]] QStringList kernelPackagesOf(const ModelShape& shape);

/// One line that is harmless even in a shell that takes a pasted # for a command.
[[nodiscard]] QString comment(QString text);

/// A comment that names the job.
[[nodiscard]] QString headingComment(const PlannedRun& run);

/// In pipeline order: every stage's first chunk, then every stage's second.
[[nodiscard]] QList<LayerSpan> chunksOf(const CostModel& costs, const Layout& layout);

/// A file of resources/launch, with each @NAME@ replaced. What is put in is not searched again.
[[nodiscard]] QString filledTemplate(const QString& name, const QMap<QString, QString>& values = {});

/// The same, with the run's own values besides.
[[nodiscard]] QString filledTemplate(const QString& name, const PlannedRun& run,
                                     QMap<QString, QString> values = {});

} // namespace shardwise::io

#include "io/export/PlannedRun.h"

#include "core/cost/Accuracy.h"
#include "io/TextFile.h"
#include "io/export/Target.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {

Seconds PlannedRun::slowStep() const
{
    return estimate.step.total() / (1 - likelySpread(costs, estimate.layout));
}

Seconds PlannedRun::timeToStop() const
{
    constexpr Seconds longestInSlurm = 65'535;
    return std::min(longestInSlurm, minute * (10 + std::round(2 * slowStep() / minute)));
}

QMap<QString, QString> PlannedRun::templateValues() const
{
    const auto plain = [](double value) {
        return QString::number(value, 'f', QLocale::FloatingPointShortest);
    };
    const auto figure = [](double value) { return QString::number(value, 'f', value < 10 ? 2 : 1); };
    // Typical starting values for LoRA, full fine-tuning and pre-training.
    const double learningRate = costs.job().technique.adapts() ? 1e-4 : fineTunes() ? 1e-5 : 3e-4;
    const qint64 warmUp = std::min({steps() - 1, 2000LL, 1 + (steps() * 3 / 100)});
    const auto saveInterval =
        std::max(1LL, std::llround(minutesBetweenSaves * minute / estimate.step.total()));
    constexpr int lastingSaves = 4;
    return {
        {u"HEADING"_s, headingComment(*this)},
        {u"VERSION"_s, target.version()},
        {u"LEARNING_RATE"_s, plain(learningRate)},
        {u"LEAST_LEARNING_RATE"_s, QString::number(learningRate / 10)},
        {u"RANDOM_WEIGHTS"_s, fineTunes() ? u"0"_s : u"1"_s},
        {u"TOKENS"_s, plain(budget.tokens)},
        {u"STEPS"_s, QString::number(steps())},
        {u"SMOKE_STEPS"_s, QString::number(smokeSteps)},
        {u"WARM_UP"_s, QString::number(warmUp)},
        {u"SAVE_MINUTES"_s, QString::number(minutesBetweenSaves)},
        {u"SAVE_INTERVAL"_s, QString::number(saveInterval)},
        {u"RETAIN_INTERVAL"_s, QString::number(saveInterval * (1 + (steps() / saveInterval / lastingSaves)))},
        {u"SECONDS_TO_STOP"_s, plain(timeToStop())},
        {u"ALLOCATED"_s, figure(estimate.memory.allocated() / gibibyte)},
        {u"RESERVED"_s, figure(estimate.reserved / gibibyte)},
        // The smoke test fills every sequence.
        {u"SECONDS"_s, figure(costs.atFullLength().estimate(layout()).time())},
        {u"TOKENS_PER_GPU"_s, figure(costs.job().tokens() / costs.hardware().gpus)}};
}

QString comment(QString text)
{
    static const QRegularExpression special(uR"([^\p{L}\p{N} .,，。、_-])"_s);
    return u"# "_s + text.replace(special, u"_"_s);
}

QString headingComment(const PlannedRun& run)
{
    const CostModel& costs = run.costs;
    const std::string& name = costs.model().name;
    // A fixed first word keeps a name from becoming a directive to a linter or to Slurm.
    return comment(u"Train %1 on %2 x %3, for %4"_s.arg(
        name.empty() ? text::modelName(costs.model()) : text::excerpt(name),
        QString::number(costs.hardware().gpus), text::gpuName(costs.hardware().gpu), run.target.version()));
}

QList<LayerSpan> chunksOf(const CostModel& costs, const Layout& layout)
{
    QList<LayerSpan> chunks;
    for (int chunk = 0; chunk < layout.chunks(); ++chunk)
        chunks << layersOfStage(costs.model().shape.layers(), layout.chunks(), chunk);
    return chunks;
}

QString launchTemplate(const QString& name)
{
    return readTextFile(u":/catalogues/launch/"_s + name, mebibyte).value();
}

QString filled(const QString& text, const PlannedRun& run, QMap<QString, QString> values)
{
    values.insert(run.templateValues());
    return withSlotsFilled(text, values);
}

} // namespace shardwise::io

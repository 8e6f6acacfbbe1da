#include "io/export/Writers.h"

#include "io/TextFile.h"
#include "text/ErrorText.h"
#include "text/ScenarioText.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {

double PlannedRun::learningRate() const
{
    if (costs.job().technique.adapts())
        return 1e-4;
    return budget.purpose == Purpose::FineTuning ? 1e-5 : 3e-4;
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
        QString::number(costs.hardware().gpus), text::gpuName(costs.hardware().gpu), versionOf(run.target)));
}

QList<LayerSpan> chunksOf(const CostModel& costs, const Layout& layout)
{
    QList<LayerSpan> chunks;
    for (int chunk = 0; chunk < layout.chunks(); ++chunk)
        chunks << layersOfStage(costs.model().shape.layers(), layout.chunks(), chunk);
    return chunks;
}

QString filledTemplate(const QString& name, const QMap<QString, QString>& values)
{
    static const QRegularExpression slot(u"@([A-Z_]+)@"_s);
    const QString text = readTextFile(u":/catalogues/launch/"_s + name, mebibyte).value();
    return replaceEach(text, slot, [&values](const QRegularExpressionMatch& match) {
        Q_ASSERT(values.contains(match.captured(1)));
        return values[match.captured(1)];
    });
}

} // namespace shardwise::io

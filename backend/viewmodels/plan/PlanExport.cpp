#include "viewmodels/plan/PlanExport.h"

#include "io/TextFile.h"
#include "io/export/Export.h"
#include "io/plan/PlanReport.h"
#include "text/ErrorText.h"
#include "text/Format.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int table = allFrameworks.size();

} // namespace

PlanExport::PlanExport(Announcer& announcer, FilePicker* picker, QObject* parent)
    : QObject(parent), m_announcer(announcer), m_picker(picker)
{
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (m_search.isCanceled() || !std::exchange(m_seeking, false))
            return;
        refuse(m_search.result());
        emit changed();
    });
}

PlanExport::~PlanExport()
{
    m_search.cancel();
}

QStringList PlanExport::targets()
{
    QStringList names;
    for (const Framework framework : allFrameworks)
        names << text::frameworkName(framework);
    return names << tr("CSV");
}

void PlanExport::clear(int target)
{
    m_target = std::clamp(target, 0, table);
    m_heading = m_text = m_caution = m_refusal = m_problem = QString();
    m_notes.clear();
    m_nearest.reset();
    m_search.cancel();
    m_seeking = false;
}

void PlanExport::refuse(const InputError& refusal)
{
    m_refusal = text::describe(refusal);
    if (io::mayHaveNearest(refusal))
        m_nearest = std::get<fault::BadLayout>(refusal.fault.kind()).nearest;
    m_announcer.announce(m_refusal);
}

void PlanExport::seekNearest(const InputError& refusal, const CostModel& costs, const Layout& layout)
{
    m_refusal = text::describe(refusal);
    m_seeking = true;
    m_search.setFuture(QtConcurrent::run([refusal, costs, layout](QPromise<InputError>& promise) {
        promise.addResult(
            io::withNearest(refusal, costs, layout, [&promise](double) { return !promise.isCanceled(); }));
    }));
}

void PlanExport::withhold(int target, const QString& reason)
{
    clear(target);
    m_refusal = reason;
    emit changed();
}

void PlanExport::prepare(int target, const PlanResult& result, const Estimate& estimate, double tokenBudget)
{
    clear(target);
    const CostModel& costs = result.costs;
    if (m_target == table) {
        std::vector<Estimate> rows;
        std::ranges::transform(result.ranking.contenders, std::back_inserter(rows), &Contender::estimate);
        m_heading = tr("The ranked list: %Ln layout(s).", nullptr, static_cast<int>(rows.size()));
        m_text = io::toCsv(costs, rows, result.ranking.answer().value_or(estimate).layout, tokenBudget);
    } else {
        const Framework framework = allFrameworks.at(m_target);
        m_heading = text::paragraph(
            {tr("For %1: %2.").arg(io::exportTarget(framework), text::layoutInFull(estimate.layout)),
             tr("A step is %1.").arg(text::jobName(costs.job()))});
        if (const Read<io::Exported> exported = io::exportLayout(framework, costs, estimate.layout)) {
            m_text = exported->text;
            m_caution = text::paragraph(exported->cautions + text::jobWarnings(costs.in(framework)));
            m_notes = exported->notes;
            m_announcer.announce(m_caution);
        } else if (io::mayHaveNearest(exported.error())) {
            seekNearest(exported.error(), costs, estimate.layout);
        } else {
            refuse(exported.error());
        }
    }
    emit changed();
}

QStringList PlanExport::lines() const
{
    constexpr int previewRows = 3;
    const QStringList all = m_text.split(u'\n', Qt::SkipEmptyParts);
    return m_target == table && all.size() > previewRows ? all.first(previewRows) << u"…"_s : all;
}

void PlanExport::copy()
{
    QGuiApplication::clipboard()->setText(m_text + u'\n');
    m_announcer.announce(m_target == table
                             ? tr("The table is on the clipboard.")
                             : tr("The settings for %1 are on the clipboard.").arg(targets()[m_target]));
    emit delivered();
}

void PlanExport::save()
{
    const QString name = QStringList{u"megatron-args.sh"_s, u"ds_config.json"_s, u"torchtitan.toml"_s,
                                     u"layouts.csv"_s}[m_target];
    const QString filter = tr("%1 (*.%2)").arg(targets()[m_target], QFileInfo(name).suffix());
    m_picker->pickToSave(
        tr("Export"), filter, name, this, [this, bytes = m_text.toUtf8() + '\n'](const QString& path) {
            const Read<void> written = io::writeFile(path, bytes);
            m_problem = written ? QString() : text::describe(written.error());
            m_announcer.announce(written ? tr("Saved %1.").arg(QFileInfo(path).fileName()) : m_problem);
            emit changed();
            if (written)
                emit delivered();
        });
}

} // namespace shardwise

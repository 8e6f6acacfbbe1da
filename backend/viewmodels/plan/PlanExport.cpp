#include "viewmodels/plan/PlanExport.h"

#include "core/plan/Nearest.h"
#include "io/TextFile.h"
#include "io/frameworks/Frameworks.h"
#include "io/plan/PlanReport.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

/// The index of the table export, which is listed after the frameworks.
int tableIndex()
{
    return static_cast<int>(io::targets().size());
}

} // namespace

PlanExport::PlanExport(Announcer& announcer, FilePicker* picker, QObject* parent)
    : QObject(parent), m_announcer(announcer), m_picker(picker)
{
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (m_search.isCanceled() || !std::exchange(m_seeking, false))
            return;
        const std::optional<Estimate> nearest = m_search.result();
        if (nearest)
            m_nearest = nearest->layout;
        m_refusal = io::withNearest(m_refusal, nearest);
        m_announcer.announce(m_refusal);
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
    for (const io::Target& target : io::targets())
        names << (text::frameworkName(target.framework) + u' ' + target.format).trimmed();
    return names << tr("CSV");
}

int PlanExport::targetFor(const CostModel& costs) const
{
    const std::optional<Framework> framework = costs.job().framework;
    const bool suits = !framework
                       || (m_target != tableIndex() && io::targets().at(m_target).framework == framework
                           && io::targets().at(m_target).whatItLacks(costs).isEmpty());
    return suits ? m_target : static_cast<int>(io::targetKeys().indexOf(io::targetOf(costs).key));
}

void PlanExport::clear(int target)
{
    m_target = std::clamp(target, 0, tableIndex());
    m_heading = m_text = m_caution = m_refusal = m_problem = m_whyNoFolder = m_question = QString();
    m_notes.clear();
    m_folder.reset();
    m_nearest.reset();
    m_search.cancel();
    m_seeking = false;
}

void PlanExport::seekNearest(const CostModel& costs, const Layout& layout)
{
    m_seeking = true;
    m_search.setFuture(QtConcurrent::run([costs, layout](QPromise<std::optional<Estimate>>& promise) {
        promise.addResult(nearestAsFast(costs, layout, [&promise](double) { return !promise.isCanceled(); }));
    }));
}

void PlanExport::withhold(int target, const QString& reason)
{
    clear(target);
    m_refusal = reason;
    emit changed();
}

void PlanExport::prepare(int target, const PlanResult& result, const Estimate& estimate,
                         const ScenarioState& scenario)
{
    clear(target);
    if (m_target == tableIndex()) {
        std::vector<Estimate> rows;
        std::ranges::transform(result.ranking.contenders, std::back_inserter(rows), &Contender::estimate);
        m_heading = tr("The ranked list: %Ln layout(s).", nullptr, static_cast<int>(rows.size()));
        m_text = io::toCsv(result.costs, rows, result.ranking.answer().value_or(estimate).layout,
                           scenario.budget());
        m_whyNoFolder = tr("A table has no launch files.");
    } else {
        prepareLaunch(result.costs, estimate.layout, scenario);
    }
    emit changed();
}

void PlanExport::prepareLaunch(const CostModel& costs, const Layout& layout, const ScenarioState& scenario)
{
    const io::Target& target = io::targets().at(m_target);
    const Budget budget = scenario.budget();
    m_heading = text::paragraph({tr("For %1: %2.").arg(target.version(), text::layoutInFull(layout)),
                                 tr("A step is %1.").arg(text::jobName(costs.job()))});
    const Read<io::Exported> exported = io::exportLayout(target, costs, layout, budget);
    if (!exported) {
        m_refusal = text::describe(exported.error());
        if (io::refusesLayout(target, costs, layout))
            seekNearest(costs.in(target.framework), layout);
        else
            m_announcer.announce(m_refusal);
        return;
    }

    m_text = exported->text;
    QStringList cautions = exported->cautions + text::jobWarnings(costs.in(target.framework));
    m_notes = exported->notes;
    if (Read<io::LaunchFolder> folder =
            io::launchFolder(target, costs, layout, budget, scenario.inputs.cluster)) {
        cautions = folder->cautions;
        m_folder = std::move(*folder);
    } else {
        m_whyNoFolder = text::describe(folder.error());
        cautions << m_whyNoFolder;
    }
    if (!exported->byHand.isEmpty())
        m_notes << text::paragraph(QStringList{tr("If you take only the text below:")} + exported->byHand);
    m_caution = text::paragraph(cautions);
    m_announcer.announce(m_caution);
}

QStringList PlanExport::lines() const
{
    constexpr int previewRows = 3;
    const QStringList all = m_text.split(u'\n', Qt::SkipEmptyParts);
    return m_target == tableIndex() && all.size() > previewRows ? all.first(previewRows) << u"…"_s : all;
}

void PlanExport::copy()
{
    QGuiApplication::clipboard()->setText(m_text + u'\n');
    m_announcer.announce(m_target == tableIndex()
                             ? tr("The table is on the clipboard.")
                             : tr("The settings for %1 are on the clipboard.").arg(targets()[m_target]));
    emit delivered();
}

void PlanExport::save()
{
    const QString name =
        m_target == tableIndex() ? u"layouts.csv"_s : io::targets().at(m_target).settingsFile;
    const QString filter = tr("%1 (*.%2)").arg(targets()[m_target], QFileInfo(name).suffix());
    m_picker->pickToSave(
        tr("Export"), filter, name, this, [this, bytes = m_text.toUtf8() + '\n'](const QString& path) {
            report(io::writeFile(path, bytes), tr("Saved %1.").arg(QFileInfo(path).fileName()));
        });
}

void PlanExport::saveFolder()
{
    m_picker->pickFolder(tr("Choose a folder for the launch files"), this, [this](const QString& picked) {
        if (!m_folder)
            return;
        m_folderPath = io::placeForLaunchFiles(picked);
        m_folderName = QFileInfo(picked).dir().relativeFilePath(m_folderPath);
        const QStringList inTheWay = io::existingFiles(*m_folder, m_folderPath);
        if (inTheWay.isEmpty()) {
            replaceFiles();
            return;
        }
        m_question =
            tr("%1 already has %2. Nothing has been written.").arg(m_folderName, text::listOf(inTheWay));
        m_announcer.announce(m_question);
        emit changed();
    });
}

void PlanExport::replaceFiles()
{
    m_question.clear();
    if (m_folder)
        report(io::writeFolder(*m_folder, m_folderPath),
               tr("The launch files are in %1. README.txt says how to start.").arg(m_folderName));
}

void PlanExport::report(const Read<void>& written, const QString& success)
{
    m_problem = written ? QString() : text::describe(written.error());
    m_announcer.announce(written ? success : m_problem);
    emit changed();
    if (written)
        emit delivered();
}

} // namespace shardwise

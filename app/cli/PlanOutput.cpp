#include "cli/PlanOutput.h"

#include "core/plan/Nearest.h"
#include "io/decide/DecideReport.h"
#include "io/export/LaunchFolder.h"
#include "io/frameworks/Frameworks.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Tr.h"
#include "text/decide/FitCheckText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::cli {

void putCaveats(Answer& answer, const GivenPlan& plan)
{
    answer.json.insert(u"warnings", QJsonArray::fromStringList(plan.warnings));
    QJsonArray assumed = io::assumedIn(plan.costs.model(), plan.costs.hardware());
    if (!plan.inputs.nodeRam && plan.inputs.technique.offload != Offload::None)
        assumed << u"node_ram"_s;
    answer.json.insert(u"assumed", assumed);
}

Read<Answer> withExportOf(const Layout& layout, Answer answer, const GivenPlan& plan,
                          const QStringList& firstNotes)
{
    const Budget budget = plan.budget();
    Read<io::Exported> exported = io::exportLayout(*plan.exportTarget, plan.costs, layout, budget);
    if (!exported && io::refusesLayout(*plan.exportTarget, plan.costs, layout))
        exported.error().cause = io::withNearest(exported.error().cause, nearestAsFast(plan.costs, layout));
    if (!exported)
        return std::unexpected(exported.error());
    if (!plan.launchFolder) {
        putExport(answer, exported->text,
                  firstNotes + exported->cautions + exported->allNotes() + plan.warnings);
        return answer;
    }

    const Read<io::LaunchFolder> folder =
        io::launchFolder(*plan.exportTarget, plan.costs, layout, budget, plan.cluster);
    if (!folder)
        return std::unexpected(folder.error());
    const QString& path = *plan.launchFolder;
    const QStringList inTheWay = io::existingFiles(*folder, path);
    if (!path.isEmpty() && !inTheWay.isEmpty() && !plan.mayOverwrite)
        return refuse(path, Tr::tr("it already has %1. Nothing was written. Add --force to replace them.")
                                .arg(inTheWay.join(u", ")));
    if (const Read<void> written = io::writeFolder(*folder, path); !written)
        return std::unexpected(written.error());

    QStringList remarks = firstNotes + folder->cautions + folder->notes + plan.warnings;
    remarks.removeDuplicates();
    putExport(answer, exported->text, remarks);
    QStringList names;
    std::ranges::transform(folder->files, std::back_inserter(names), &io::LaunchFile::name);
    answer.json.insert(u"files", QJsonArray::fromStringList(names));
    answer.lines = {Tr::tr("Wrote %1 into %2. README.txt says how to start.")
                        .arg(text::listOf(names), text::excerpt(path, 300))};
    return answer;
}

QString searchLead(const QCommandLineParser& parser, const GivenScenario& given, const FitCheck& pick)
{
    if (parser.isSet(u"json"_s))
        return {};
    return text::leadSentence(
        leadOverRule(io::frameworks(), {given.model, given.hardware, pick.job}, pick.estimate.layout));
}

} // namespace shardwise::cli

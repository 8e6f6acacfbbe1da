#include "viewmodels/run/RunLooks.h"

#include "io/run/RunText.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/EstimateText.h"
#include "viewmodels/run/RunForm.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QString headlineWithoutFailure(const io::RunCheck& check)
{
    if (!check.priced)
        return check.missing.isEmpty() ? Tr::tr("These settings do not go together")
                                       : Tr::tr("Tell what your files do not say");
    if (!io::unpricedNames(check).isEmpty())
        return Tr::tr("Only a part of this run can be estimated");
    const Estimate& estimate = check.priced->estimate;
    return !estimate.fits()         ? Tr::tr("It will run out of memory")
           : !estimate.surelyFits() ? Tr::tr("It may run out of memory")
           : estimate.tight()       ? Tr::tr("It should just fit")
                                    : Tr::tr("It has room to run");
}

QString missingSentence(const io::RunCheck& check)
{
    QStringList names;
    std::ranges::transform(check.missing, std::back_inserter(names), runSettingName);
    return text::paragraph(
        {check.run.files.lacksConfig()
             ? Tr::tr("The command names a config that is not among the files. Add it.")
             : QString(),
         names.isEmpty()
             ? QString()
             : Tr::tr("For an estimate, set these among the inputs: %1.").arg(text::listOf(names))});
}

QString whyNoFixes(const io::RunCheck& check)
{
    const std::optional<io::OutOfMemory>& failure = check.run.files.failure;
    if (!check.priced)
        return Tr::tr("The fixes follow once the run has an estimate.");
    if (failure && causeOf(*failure) != io::FailureCause::TooLarge && check.priced->estimate.surelyFits())
        return Tr::tr("Your settings need no change. Follow the advice above.");
    if (!failure && check.priced->estimate.surelyFits())
        return Tr::tr("By the estimate, nothing has to change. “Plan this job” looks for a quicker layout.");
    return Tr::tr("No change to these files was found that is enough. “Plan this job” searches all layouts.");
}

} // namespace

RunAnswer answerOf(const io::RunCheck& check, const io::RunFix* tried, const QString& refusal)
{
    const QString& tool = check.run.tool->name;
    const io::Diagnosis diagnosis = io::diagnosisOf(check);
    RunAnswer answer{.standing = tool.isEmpty() ? Tr::tr("Your run") : Tr::tr("Your %1 run").arg(tool),
                     .headline =
                         diagnosis.headline.isEmpty() ? headlineWithoutFailure(check) : diagnosis.headline,
                     .insteadOfFixes = check.fixes.isEmpty() ? whyNoFixes(check) : QString()};
    const io::PricedRun* priced = tried != nullptr ? &tried->after : check.priced ? &*check.priced : nullptr;
    if (tried != nullptr) {
        answer.standing = Tr::tr("%1, with a fix").arg(answer.standing);
        answer.headline = io::unpricedNames(check).isEmpty()
                              ? Tr::tr("With this change it has room")
                              : Tr::tr("With this change, what is estimated has room");
        answer.points = {{Tr::tr("Change"), text::paragraph({io::fixTitle(*tried, *check.priced),
                                                             Tr::tr("Your files stay as they are.")})}};
    } else {
        answer.points = {{Tr::tr("Evidence"), diagnosis.evidence},
                         {Tr::tr("Why"), diagnosis.why},
                         {Tr::tr("Speed"), io::speedSentences(check)},
                         {Tr::tr("Missing"), missingSentence(check)},
                         {Tr::tr("Problem"), refusal}};
    }
    answer.points << Listing{Tr::tr("Not priced"), io::unpricedSentence(check)};
    if (priced != nullptr) {
        if (tried != nullptr || diagnosis.headline.isEmpty() || priced->estimate.shortOfRam)
            answer.points << Listing{Tr::tr("Estimate"), io::estimateSentences(check, *priced)};
        // A run that has failed does not fit, whatever the estimate says.
        if (io::unpricedNames(check).isEmpty()
            && (tried != nullptr || diagnosis.headline.isEmpty() || !priced->estimate.surelyFits()))
            answer.verdict = text::verdictName(priced->estimate.verdict);
        answer.checked = text::paragraph({text::checkedSentence(priced->costs),
                                          text::unvalidatedSentence(priced->costs, priced->estimate.layout)});
    }
    answer.points.removeIf([](const Listing& point) { return point.facts.isEmpty(); });
    return answer;
}

QList<FixRow> fixRowsOf(const io::RunCheck& check)
{
    QList<FixRow> rows;
    for (const io::RunFix& fix : check.fixes) {
        const auto& [costs, estimate, budget] = fix.after;
        FixRow row{.title = io::fixTitle(fix, *check.priced),
                   .need = text::gibibytes(estimate.need()),
                   .capacity = Tr::tr("of %1").arg(text::memory(costs.capacity())),
                   .share = estimate.need() / costs.capacity(),
                   .speed = io::speedChange(fix, *check.priced)};
        QStringList places;
        QStringList spoken{row.title, io::fixOutcome(fix, *check.priced)};
        for (const io::RunEdit& edit : fix.edits) {
            const QString line = text::excerpt(edit.text, 200);
            if (!edit.old.isEmpty())
                row.lines << u"- "_s + text::excerpt(edit.old, 200);
            row.lines << u"+ "_s + line;
            places << io::placeName(edit);
            spoken << Tr::tr("%1: %2.").arg(io::placeName(edit), line);
        }
        places.removeDuplicates();
        row.places = places.isEmpty() ? Tr::tr("Nothing in your files changes.") : places.join(u"; ");
        row.speech = text::paragraph(spoken);
        rows << row;
    }
    return rows;
}

QList<ReadRow> readRowsOf(const io::RunCheck& check, const io::RunFix* tried)
{
    static const QStringList first =
        u"model_name method seq_len micro_batch accumulation global_batch gpus zero recompute loss optimizer"_s
            .split(u' ');
    const io::Reading& run = tried != nullptr ? tried->run : check.run;
    QList<ReadRow> rows;
    for (const io::Given& given : run.unpriced)
        rows << ReadRow{text::excerpt(given.written, 60), Tr::tr("Not priced"),
                        io::lineName(given.file, given.line), true};
    QStringList settings = first + run.facts.keys();
    settings.removeDuplicates();
    for (const QString& setting : std::as_const(settings)) {
        if (!run.facts.contains(setting))
            continue;
        const io::RunFact fact = check.run.facts.value(setting);
        rows << ReadRow{runSettingName(setting), runValueName(setting, run[setting]),
                        fact.value != run[setting]                    ? Tr::tr("the fix")
                        : fact.origin == io::RunFact::Origin::Default ? Tr::tr("the tool's default")
                                                                      : io::originName(fact, run)};
    }
    return rows;
}

QString linesToCopy(const io::RunFix& fix)
{
    // Lines for several places say where each goes.
    const bool apart = std::ranges::any_of(fix.edits, [&fix](const io::RunEdit& edit) {
        return edit.file != fix.edits.first().file || edit.section != fix.edits.first().section;
    });
    QStringList lines;
    for (const io::RunEdit& edit : fix.edits)
        lines << (apart ? u"# %1\n%2"_s.arg(io::placeName(edit), edit.text) : edit.text);
    const bool onCommandLine = !apart && !fix.edits.isEmpty() && fix.edits.first().syntax >= io::Syntax::Flag;
    return lines.join(onCommandLine ? u' ' : u'\n');
}

} // namespace shardwise

#include "viewmodels/run/RunLooks.h"

#include "io/run/RunSettings.h"
#include "io/run/RunText.h"
#include "io/serve/ServeText.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/EstimateText.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QString runSettingName(const QString& setting)
{
    io::RunValues values;
    const io::SettingTable table = io::runSettings(values);
    const QMap<QString, QString> others{{u"model"_s, Tr::tr("Model")},
                                        {u"model_name"_s, Tr::tr("Model")},
                                        {u"gpu"_s, Tr::tr("GPU type")},
                                        {u"gpus"_s, Tr::tr("GPU count")},
                                        {u"accumulation"_s, Tr::tr("Accumulation")},
                                        {u"peak_gib"_s, Tr::tr("Peak in GiB")},
                                        {u"engine"_s, Tr::tr("Engine")},
                                        {u"dp"_s, Tr::tr("DP")},
                                        {u"expert_parallel"_s, Tr::tr("EP")},
                                        {u"weights_gib"_s, Tr::tr("Weights in GiB")},
                                        {u"kv_gib"_s, Tr::tr("KV cache in GiB")},
                                        {u"kv_tokens"_s, Tr::tr("KV cache in tokens")},
                                        {u"longest_len"_s, Tr::tr("Context that fits")},
                                        {u"server_error"_s, Tr::tr("Error")},
                                        {u"tokens_per_second_per_gpu"_s, Tr::tr("Tokens/s of a GPU")}};
    const io::SettingRow* row = rowOf(table, setting);
    return others.value(setting, row != nullptr ? row->label : setting);
}

QString runValueName(const QString& setting, const QString& value)
{
    io::RunValues values;
    const io::SettingTable table = io::runSettings(values);
    const io::SettingRow* row = rowOf(table, setting);
    if (const Read<double> read = row != nullptr ? row->type.read(value, setting) : refuse({}, {}))
        return row->type.kind == io::SettingType::Kind::Amount ? text::roundNumber(*read)
                                                               : row->type.labelOf(*read);
    return setting == u"peak_gib" ? text::roundNumber(value.toDouble())
                                  : text::excerpt(value.section(u'/', -1, -1, QString::SectionSkipEmpty), 60);
}

QString headlineWithoutEstimate(const QStringList& missing)
{
    return missing.isEmpty() ? Tr::tr("These settings do not go together")
                             : Tr::tr("Tell what your files do not say");
}

QString headlineWithoutFailure(const io::RunCheck& check)
{
    if (!check.priced)
        return headlineWithoutEstimate(check.missing);
    if (!io::unpricedNames(check).isEmpty())
        return Tr::tr("Only a part of this run can be estimated");
    const Estimate& estimate = check.priced->estimate;
    return !estimate.fits()         ? Tr::tr("It will run out of memory")
           : !estimate.surelyFits() ? Tr::tr("It may run out of memory")
           : estimate.tight()       ? Tr::tr("It should just fit")
                                    : Tr::tr("It has room to run");
}

QString serverHeadline(const io::ServerCheck& check)
{
    if (!check.priced)
        return headlineWithoutEstimate(check.missing);
    if (!io::unpricedKeys(check.run).isEmpty())
        return Tr::tr("Only a part of this run can be estimated");
    return check.fixes.isEmpty() && check.priced->estimate.surelyStarts()
               ? Tr::tr("It has room to run")
               : Tr::tr("It will probably not start");
}

QString missingSentence(const io::Reading& run, const QStringList& missing)
{
    QStringList names;
    std::ranges::transform(missing, std::back_inserter(names), runSettingName);
    return text::paragraph(
        {io::whatToAdd(run, missing),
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
    if ((!failure || check.logIsOutdated()) && check.priced->estimate.surelyFits())
        return Tr::tr("By the estimate, nothing has to change. “Plan this job” looks for a quicker layout.");
    return Tr::tr("No change to these files was found that is enough. “Plan this job” searches all layouts.");
}

QString linesToCopy(const QList<io::RunEdit>& edits)
{
    // Lines for several places say where each goes.
    const bool apart = std::ranges::any_of(edits, [&edits](const io::RunEdit& edit) {
        return edit.file != edits.first().file || edit.section != edits.first().section;
    });
    QStringList lines;
    for (const io::RunEdit& edit : edits)
        lines << (apart ? u"# %1\n%2"_s.arg(io::placeName(edit), edit.text) : edit.text);
    const bool onCommandLine = !apart && !edits.isEmpty() && edits.first().syntax >= io::Syntax::Flag;
    return lines.join(onCommandLine ? u' ' : u'\n');
}

FixRow withEdits(FixRow row, const QList<io::RunEdit>& edits)
{
    QStringList places;
    QStringList spoken{row.title, row.outcome};
    for (const io::RunEdit& edit : edits) {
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
    row.copied = linesToCopy(edits);
    return row;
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
        answer.headline = io::unpricedNames(check, tried).isEmpty()
                              ? Tr::tr("With this change it has room")
                              : Tr::tr("With this change, what is estimated has room");
        answer.points = {{Tr::tr("Change"), text::paragraph({io::fixTitle(*tried, *check.priced),
                                                             Tr::tr("Your files stay as they are.")})}};
    } else {
        answer.points = {{Tr::tr("Evidence"), diagnosis.evidence},
                         {Tr::tr("Why"), diagnosis.why},
                         {Tr::tr("Speed"), io::speedSentences(check)},
                         {Tr::tr("Missing"), missingSentence(check.run, check.missing)},
                         {Tr::tr("Problem"), refusal}};
    }
    answer.points << Listing{Tr::tr("Left out"), io::unpricedSentence(io::unpricedNames(check, tried))};
    if (priced != nullptr) {
        const bool hasFailed = tried == nullptr && !diagnosis.headline.isEmpty() && !check.logIsOutdated();
        if (!hasFailed || priced->estimate.shortOfRam)
            answer.points << Listing{Tr::tr("Estimate"), io::estimateSentences(check, tried)};
        // A run that has failed does not fit, whatever the estimate says.
        if (io::unpricedNames(check, tried).isEmpty() && (!hasFailed || !priced->estimate.surelyFits()))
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
        const FixRow row{.title = io::fixTitle(fix, *check.priced),
                         .need = text::gibibytes(estimate.need()),
                         .capacity = Tr::tr("of %1").arg(text::memory(costs.capacity())),
                         .share = estimate.need() / costs.capacity(),
                         .speed = io::speedChange(fix, *check.priced),
                         .outcome = io::fixOutcome(fix, *check.priced)};
        rows << withEdits(row, fix.edits);
    }
    return rows;
}

RunAnswer answerOf(const io::ServerCheck& check, const io::ServerFix* tried, const QString& refusal)
{
    const io::Diagnosis diagnosis =
        tried != nullptr ? io::Diagnosis{Tr::tr("With this change it starts")} : check.diagnosis();
    const QString unpriced = io::unpricedSentence(io::unpricedKeys(check.run));
    const io::PricedServer* priced = tried != nullptr ? &tried->after
                                     : check.priced   ? &*check.priced
                                                      : nullptr;
    RunAnswer answer{
        .standing = Tr::tr("Your vLLM server"),
        .headline = diagnosis.headline.isEmpty() ? serverHeadline(check) : diagnosis.headline,
        .points = {{Tr::tr("Change"),
                    tried != nullptr ? text::paragraph({tried->title, Tr::tr("Your files stay as they are.")})
                                     : QString()},
                   {Tr::tr("Evidence"), diagnosis.evidence},
                   {Tr::tr("Why"), text::paragraph({diagnosis.why, check.fault && tried == nullptr
                                                                       ? io::faultSentence(*check.fault)
                                                                       : QString()})},
                   {Tr::tr("Missing"), missingSentence(check.run, check.missing)},
                   {Tr::tr("Problem"), refusal},
                   {Tr::tr("Left out"), unpriced}},
        .insteadOfFixes =
            !check.fixes.isEmpty() ? QString()
            : check.priced
                ? Tr::tr("No change to the command is suggested. “Plan this job” searches all layouts.")
                : Tr::tr("The fixes follow once the run has an estimate.")};
    if (priced != nullptr) {
        answer.points << Listing{
            Tr::tr("Estimate"),
            text::paragraph(QStringList{io::cacheSentence(priced->served, priced->estimate)}
                            + io::servingWarnings(priced->served))};
        answer.checked = io::servingChecked(priced->served, priced->estimate.layout);
    }
    answer.points.removeIf([](const Listing& point) { return point.facts.isEmpty(); });
    return answer;
}

QList<FixRow> fixRowsOf(const io::ServerCheck& check)
{
    QList<FixRow> rows;
    for (const io::ServerFix& fix : check.fixes) {
        const ServingMemory& memory = fix.after.estimate.memory;
        const Bytes need = memory.usable - memory.spare();
        rows << withEdits({.title = fix.title,
                           .need = text::gibibytes(need),
                           .capacity = Tr::tr("of %1").arg(text::memory(memory.usable)),
                           .share = need / memory.usable,
                           .speed = fix.caution(),
                           .outcome = fix.outcome()},
                          fix.edits);
    }
    return rows;
}

QList<ReadRow> readRowsOf(const io::Reading& read, const io::Reading& run)
{
    static const QStringList first =
        u"model_name method seq_len micro_batch accumulation global_batch gpus zero recompute loss optimizer"_s
            .split(u' ');

    QList<ReadRow> rows;
    for (const io::Given& given : run.unpriced)
        rows << ReadRow{text::excerpt(given.written, 60), Tr::tr("Left out"),
                        io::lineName(given.file, given.line), true};
    QStringList settings = first + run.facts.keys();
    settings.removeDuplicates();
    for (const QString& setting : std::as_const(settings)) {
        if (!run.facts.contains(setting))
            continue;
        const io::RunFact fact = read.facts.value(setting);
        rows << ReadRow{runSettingName(setting), runValueName(setting, run[setting]),
                        fact.value != run[setting]                    ? Tr::tr("the fix")
                        : fact.origin == io::RunFact::Origin::Default ? Tr::tr("the tool's default")
                                                                      : io::originName(fact, run)};
    }
    return rows;
}

} // namespace shardwise

#include "cli/Arguments.h"
#include "cli/Offers.h"
#include "cli/ScenarioOptions.h"
#include "cli/SettingOptions.h"
#include "io/serve/Checkpoints.h"
#include "io/serve/ServeReport.h"
#include "io/serve/ServeSettings.h"
#include "io/serve/ServeText.h"
#include "io/serve/ServerCommand.h"
#include "io/settings/PlanSettings.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

// lupdate loses the context of a function whose return type is qualified.
using io::SettingTable;

SettingTable servedSettings(Workload& workload, Rental& rental)
{
    SettingTable table = io::workloadSettings(workload) + io::rentalSettings(rental);
    table.removeIf([](const io::SettingRow& row) { return row.key == u"deadline_hours"; });
    io::SettingRow& engine = *std::ranges::find(table, u"engine"_s, &io::SettingRow::key);
    engine.key = u"export"_s;
    engine.help = Tr::tr("Print the command that starts the recommended layout in this engine.");
    return table;
}

QStringList tableOf(const ServingPlan& plan)
{
    constexpr int mostRows = 12;
    QList<QStringList> rows{{Tr::tr("Layout"), Tr::tr("Users that fit"), Tr::tr("Tokens/s each"),
                             Tr::tr("Tokens/s in all"), Tr::tr("First token"), QString()}};
    for (int place = 0; place < std::ssize(plan.layouts); ++place) {
        const ServingEstimate& each = plan.layouts[place];
        const QString name = io::servingLayoutName(each.layout)
                             + (place == plan.recommended && each.starts() ? u" *"_s : QString());
        if (place < mostRows || place == plan.recommended)
            rows << (each.starts()
                         ? QStringList{name, text::number(each.usersHeld),
                                       text::roundNumber(1 / each.speed.perToken),
                                       text::roundNumber(each.speed.tokensPerSecond),
                                       text::duration(each.speed.firstToken), text::verdictName(each.verdict)}
                         : QStringList{name, {}, {}, {}, {}, text::verdictName(each.verdict)});
    }
    return text::columns(rows);
}

QStringList linesOfServing(const ServingPlan& plan, const std::vector<ServingRemedy>& remedies)
{
    const ServingModel& served = plan.served;
    const ServingEstimate& best = *plan.best();
    QStringList lines{
        text::paragraph({text::closed(io::servingHeadline(best)), io::servingOutcome(served, best)})};
    if (best.surelyStarts()) {
        for (const auto& [label, value, unit, remark] : io::servingFigures(served, best))
            lines << u"  "_s + Tr::tr("%1: %2, %3.").arg(label, value + u' ' + unit, remark);
        lines << text::paragraph(
            {io::cacheSentence(served, best), io::paceSentence(best), io::rivalSentence(plan, best)});
    }
    if (!remedies.empty())
        lines << (best.surelyStarts()
                      ? Tr::tr("It would hold every user with any of these, the cheapest first:")
                      : Tr::tr("It would start with any of these, the cheapest first:"));
    for (const ServingRemedy& remedy : remedies)
        lines << u"  "_s + io::remedyName(remedy);
    return lines << QString() << tableOf(plan) << QString();
}

Read<Answer> answerOffers(const QCommandLineParser& parser, const Workload& workload, const Rental& rental)
{
    for (const QString& name : {u"gpu"_s, u"gpus"_s, u"cluster"_s, u"export"_s}) {
        if (parser.isSet(name))
            return refuse(flagOf(offerOption()), Tr::tr("give either this or %1.").arg(u"--"_s + name));
    }
    const Read<Model> model = readModel(parser, parser.value(modelOption()));
    const Read<std::vector<Offer>> offers = readOffers(parser.values(offerOption()));
    if (!model || !offers)
        return std::unexpected(model ? offers.error() : model.error());
    const Comparison comparison = compareServing(*model, io::checkpointOf(*model), workload, *offers, rental);
    return answerOf(comparison, {},
                    (comparison.billsByHour()
                         ? Tr::tr("%1 for %Ln user(s)", nullptr, workload.users)
                         : Tr::tr("%1 for %Ln user(s), and a million tokens", nullptr, workload.users))
                        .arg(text::excerpt(model->name)));
}

Read<Answer> answerServe(const QCommandLineParser& parser)
{
    Workload workload;
    Rental rental;
    Read<void> read = readOptions(parser, servedSettings(workload, rental));
    if (read = read ? io::checkWorkload(workload) : read; !read)
        return std::unexpected(read.error());
    if (parser.isSet(offerOption()))
        return answerOffers(parser, workload, rental);
    if (rental != Rental())
        return refuse(flagOf(offerOption()), Tr::tr("--least-speed and --most-gpus need at least one."));
    if (!parser.isSet(u"gpus"_s) && !parser.isSet(u"cluster"_s))
        return refuse(u"--gpus"_s,
                      Tr::tr("it is missing. To find out how many you need, give --offer in its place."));
    const Read<GivenScenario> given = readScenario(parser);
    if (!given)
        return std::unexpected(given.error());
    const ServingPlan plan = planServing(io::servingOf(given->model, given->hardware, workload));
    if (plan.fault)
        return refuse(Tr::tr("Layout"), io::faultSentence(*plan.fault));

    const std::vector<ServingRemedy> remedies = remediesFor(plan);
    const std::optional<ServingFault> objection = faultOf(plan.served, plan.best()->layout);
    QStringList remarks = io::servingWarnings(plan.served)
                          << io::quantisingCaution(remedies)
                          << (objection ? io::faultSentence(*objection) : QString()) << given->caveats;
    remarks.removeDuplicates();
    Answer answer{.json = io::toJson(plan, remedies)};
    if (!parser.isSet(u"export"_s)) {
        answer.lines = QStringList{text::scenarioTitle(given->model, given->hardware), QString()}
                       + linesOfServing(plan, remedies)
                       + notes(remarks << io::servingChecked(plan.served, plan.best()->layout));
        return answer;
    }
    const Read<io::ServerCommand> command = io::serverCommand(plan.served, *plan.best());
    if (!command)
        return std::unexpected(command.error());
    answer.json.insert(u"command", command->text);
    answer.lines = {command->text};
    answer.asides = notes(command->notes + remarks);
    return answer;
}

} // namespace

Command serveCommand()
{
    Workload workload;
    Rental rental;
    return {
        .name = u"serve"_s,
        .summary = Tr::tr(
            "Split a model for inference: how many users fit, how fast they are served, and the command."),
        .synopsis = u"--model MODEL (--gpus N --gpu TYPE | --offer TYPE[=PRICE]...) [options]"_s,
        .example = u"--model llama-3.1-70b --gpus 8 --gpu H100 --users 64"_s,
        .required = {modelOption()},
        .optional = scenarioOptions() + optionsFor(servedSettings(workload, rental)) << offerOption(),
        .answer = answerServe};
}

} // namespace shardwise::cli

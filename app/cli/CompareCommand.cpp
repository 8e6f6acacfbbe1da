#include "cli/Arguments.h"
#include "cli/Command.h"
#include "cli/SettingOptions.h"

#include "core/plan/Offers.h"
#include "io/JsonValues.h"
#include "io/TypedText.h"
#include "io/cluster/GpuNames.h"
#include "io/frameworks/Frameworks.h"
#include "io/plan/PlanReport.h"
#include "io/settings/PlanSettings.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/OffersText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QCommandLineOption offerOption()
{
    return {u"offer"_s,
            Tr::tr("A type of GPU, with your price for an hour of one. Give it once for each type."),
            u"TYPE[=PRICE]"_s};
}

using io::SettingTable;

SettingTable comparedSettings(PlanInputs& inputs, Rental& rental)
{
    io::SettingTable table = io::jobSettings(inputs) << io::frameworkSetting(inputs);
    table.last().help = Tr::tr("Plan in this framework. By default it is the usual one for the job.");
    table.removeIf([](const io::SettingRow& row) { return row.key == u"price" || row.key == u"assume_mfu"; });
    return io::rentalSettings(rental) + table;
}

Read<std::vector<Offer>> readOffers(const QStringList& typed)
{
    const QString source = flagOf(offerOption());
    if (typed.size() > mostOffers)
        return refuse(source, Tr::tr("give at most %1.").arg(mostOffers));
    std::vector<Offer> offers;
    for (const QString& each : typed) {
        const bool priced = each.contains(u'=');
        const Read<GpuType> gpu = io::findGpuOrFile(priced ? each.section(u'=', 0, -2) : each);
        const Read<double> price = priced ? io::readNumber(each.section(u'=', -1), allowedPrice, source) : 0;
        if (!gpu || !price)
            return std::unexpected(gpu ? price.error() : gpu.error());
        if (priced != typed.first().contains(u'='))
            return refuse(source, Tr::tr("give a price for every type, or for none."));
        offers.push_back({*gpu, priced ? std::optional(*price) : std::nullopt});
    }
    return offers;
}

QJsonObject jsonOfOffer(const OfferQuotes& quoted, Budget budget)
{
    const Offer& offer = quoted.offer;
    const Quote* quote = quoted.best();
    const bool fits = quote != nullptr;
    budget.price = offer.price;
    const QJsonValue none;
    return {{u"gpu"_s, QString::fromStdString(offer.gpu.name)},
            {u"price"_s, io::orNull(offer.price)},
            {u"fewest_gpus"_s, fits ? quoted.quotes.front().gpus() : none},
            {u"gpus"_s, fits ? quote->gpus() : none},
            {u"hours"_s, fits ? quote->time / hour : none},
            {u"gpu_hours"_s, fits ? quote->gpuHours() : none},
            {u"cost"_s, fits ? io::orNull(budget.costOf(quote->time, quote->gpus())) : none},
            {u"in_time"_s, fits && quote->inTime},
            {u"layout"_s, fits ? io::toJson(quote->costs, quote->estimate, budget) : none}};
}

QStringList rowOfOffer(const Comparison& comparison, const OfferQuotes& quoted)
{
    const QString name = text::excerpt(quoted.offer.gpu.name);
    const Quote* quote = quoted.best();
    if (quote == nullptr)
        return {name, {}, {}, {}, {}, Tr::tr("No count has room")};
    return {name,
            text::number(quoted.quotes.front().gpus()),
            text::number(quote->gpus()),
            text::longDuration(quote->time),
            text::money(*comparison.costOf(quoted.offer, *quote)),
            text::quoteRemarks(*quote)};
}

Read<Answer> answerCompare(const QCommandLineParser& parser)
{
    const Read<Model> model = readModel(parser, parser.value(modelOption()));
    if (!model)
        return std::unexpected(model.error());
    const Read<std::vector<Offer>> offers = readOffers(parser.values(offerOption()));
    if (!offers)
        return std::unexpected(offers.error());
    PlanInputs inputs;
    Rental rental;
    if (const Read<void> read = readOptions(parser, comparedSettings(inputs, rental)); !read)
        return std::unexpected(read.error());

    const Comparison comparison = compareOffers(io::frameworks(), *model, inputs, *offers, rental);
    QJsonArray entries;
    QList<QStringList> rows{{Tr::tr("Type"), Tr::tr("Fewest that fit"), Tr::tr("Best count"), Tr::tr("Time"),
                             comparison.hasPrices() ? Tr::tr("Cost") : Tr::tr("GPU-hours"),
                             Tr::tr("Layout")}};
    for (const OfferQuotes& quoted : comparison.offers) {
        entries << jsonOfOffer(quoted, inputs.budget());
        rows << rowOfOffer(comparison, quoted);
    }
    QStringList verdict{text::paragraph({text::closed(text::comparisonHeadline(comparison)),
                                         text::comparisonOutcome(comparison)}),
                        text::comparisonReasons(comparison)};
    std::optional<int> recommended;
    if (const std::vector<int> ranked = comparison.ranked(); !ranked.empty()) {
        recommended = ranked.front();
        const Quote& pick = *comparison.offers[ranked.front()].best();
        verdict << notes(
            {text::checkedSentence(pick.costs), text::unvalidatedSentence(pick.costs, pick.estimate.layout)});
    }
    return Answer{.json = {{u"offers"_s, entries}, {u"recommended"_s, io::orNull(recommended)}},
                  .lines = QStringList{Tr::tr("%1 on %2 tokens")
                                           .arg(text::excerpt(model->name),
                                                text::parameterCount(inputs.budget().tokens)),
                                       QString()}
                           << text::columns(rows) << QString() << verdict};
}

} // namespace

Command compareCommand()
{
    PlanInputs inputs;
    Rental rental;
    return {
        .name = u"compare"_s,
        .summary = Tr::tr("Find the type and count of GPUs that is cheapest and in time, at your prices."),
        .synopsis = u"--model MODEL --offer TYPE[=PRICE]... [options]"_s,
        .example =
            u"--model qwen3-32b --job fine-tune --tokens 2B --offer H100=2.5 --offer A100-80GB=1.4 --deadline-hours 72"_s,
        .required = {modelOption(), offerOption()},
        .optional = QList{downloadOption()} + optionsFor(comparedSettings(inputs, rental)),
        .answer = answerCompare};
}

} // namespace shardwise::cli

#include "cli/Offers.h"

#include "cli/Arguments.h"
#include "io/JsonValues.h"
#include "io/TypedText.h"
#include "io/cluster/GpuNames.h"
#include "io/plan/OffersText.h"
#include "io/plan/PlanReport.h"
#include "io/serve/ServeReport.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QJsonObject jsonOfLayout(const Quote& quote, const Budget& budget)
{
    if (const auto* serving = std::get_if<ServingChoice>(&quote.choice))
        return io::toJson(serving->served, serving->estimate);
    const auto& [costs, estimate] = std::get<TrainingChoice>(quote.choice);
    return io::toJson(costs, estimate, budget);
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
            {u"gpu_hours"_s, fits ? quote->gpus() * quote->time / hour : none},
            {u"cost"_s, fits ? io::orNull(budget.costOf(quote->time, quote->gpus())) : none},
            {u"cost_per_hour"_s, fits ? io::orNull(budget.costOf(hour, quote->gpus())) : none},
            {u"in_time"_s, fits && quote->inTime},
            {u"layout"_s, fits ? jsonOfLayout(*quote, budget) : none}};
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
            io::paceWords(*quote),
            io::costAmount(comparison, *comparison.costOf(quoted.offer, *quote)),
            io::quoteRemarks(*quote)};
}

} // namespace

QCommandLineOption offerOption()
{
    return {u"offer"_s,
            Tr::tr("A type of GPU, with your price for an hour of one. Give it once for each type."),
            u"TYPE[=PRICE]"_s};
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

Answer answerOf(const Comparison& comparison, const Budget& budget, const QString& title)
{
    QJsonArray entries;
    QList<QStringList> rows{{Tr::tr("Type"), Tr::tr("Fewest that fit"), Tr::tr("Best count"),
                             comparison.users ? Tr::tr("Speed") : Tr::tr("Time"), io::costHeading(comparison),
                             Tr::tr("Layout")}};
    for (const OfferQuotes& quoted : comparison.offers) {
        entries << jsonOfOffer(quoted, budget);
        rows << rowOfOffer(comparison, quoted);
    }
    QStringList verdict{text::paragraph({text::closed(io::comparisonHeadline(comparison)),
                                         io::comparisonOutcome(comparison)}),
                        io::comparisonReasons(comparison)};
    std::optional<int> recommended;
    if (const std::vector<int> ranked = comparison.ranked(); !ranked.empty()) {
        recommended = ranked.front();
        verdict << notes({io::quoteChecked(*comparison.offers[ranked.front()].best())});
    }
    return {.json = {{u"offers"_s, entries}, {u"recommended"_s, io::orNull(recommended)}},
            .lines = QStringList{title, QString()} << text::columns(rows) << QString() << verdict};
}

} // namespace shardwise::cli

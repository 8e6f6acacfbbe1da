#include "viewmodels/plan/Standing.h"

#include "core/plan/Nearest.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/AnswerText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"
#include "text/plan/PlanText.h"

namespace shardwise {
namespace {

QString labelOf(const Estimate& open, const Ranking& ranking, int place, bool chosen)
{
    if (ranking.contenders.empty() && !chosen)
        return Tr::tr("The layout that comes closest");
    if (place < 0 || ranking.contenders[place].estimate.layout != open.layout)
        return Tr::tr("Your layout");
    return Tr::tr("Row %1 of %2")
        .arg(text::number(place + 1), text::number(static_cast<double>(ranking.contenders.size())));
}

} // namespace

Standing standingOf(const Estimate& open, const PlanResult& result, bool chosen)
{
    const auto& [costs, ranking] = std::tie(result.costs, result.ranking);
    const bool fixable = !open.surelyFits() && ranking.surelyFits();
    const QStringList comparison = text::comparedWithRecommended(
        costs, ranking, open, fixable ? smallChangeThatFits(costs, open.layout) : std::nullopt);

    Standing standing{.place = ranking.placeOf(open.layout).value_or(-1)};
    standing.recommended = standing.place >= 0 && open.layout == ranking.recommended->layout;
    if (standing.recommended) {
        standing.label = Tr::tr("Recommended for this job");
        standing.whyTitle = Tr::tr("Why it is recommended");
        standing.why = {text::paragraph(
            {text::whySplit(costs, open), comparison.first(), text::quickerSentence(result)})};
        standing.rivals = comparison.value(1);
    } else {
        standing.label = labelOf(open, ranking, standing.place, chosen);
        standing.whyTitle =
            ranking.contenders.empty() ? Tr::tr("This layout") : Tr::tr("Compared with the recommended one");
        standing.why = comparison;
    }
    const std::optional<Framework> framework = costs.job().framework;
    standing.label = framework ? Tr::tr("%1, in %2").arg(standing.label, text::frameworkName(*framework))
                               : Tr::tr("%1, by the textbook").arg(standing.label);
    standing.why << text::hostSentence(costs, open)
                 << (result.unrunnable ? text::pricingSentence(result) : QString());
    standing.why.removeAll(QString());
    return standing;
}

} // namespace shardwise

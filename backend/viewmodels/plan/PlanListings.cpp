#include "viewmodels/plan/PlanListings.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/LayoutText.h"
#include "viewmodels/common/Listing.h"

namespace shardwise {

QVariantList listingsOf(const QList<text::Formula>& formulas)
{
    QVariantList listings;
    for (const text::Formula& formula : formulas)
        listings << QVariant::fromValue(
            Listing{.name = formula.name, .facts = Tr::tr("%1 = %2").arg(formula.value, formula.working)});
    return listings;
}

QVariantList listingsOf(const std::vector<Estimate>& twins)
{
    QVariantList listings;
    for (const Estimate& twin : twins) {
        const QString zero = text::settingPhrase(Setting::Zero, static_cast<int>(twin.layout.zero()));
        listings << QVariant::fromValue(Listing{
            .name = Tr::tr("%1, %2").arg(text::duration(twin.step.total()), text::memory(twin.memory.need())),
            .facts = Tr::tr("%1, %2").arg(zero, text::layoutOptions(twin.layout))});
    }
    return listings;
}

QVariantList listingsOfCheckedRuns()
{
    QVariantList listings;
    for (const Checked& checked : allChecked())
        listings << QVariant::fromValue(
            Listing{.name = text::kindName(checked.kind), .facts = text::aboutRuns(checked)});
    return listings;
}

} // namespace shardwise

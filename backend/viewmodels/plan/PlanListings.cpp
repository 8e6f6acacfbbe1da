#include "viewmodels/plan/PlanListings.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/LayoutText.h"

namespace shardwise {

QList<Listing> listingsOf(const QList<text::Formula>& formulas)
{
    QList<Listing> listings;
    for (const text::Formula& formula : formulas)
        listings << Listing{.name = formula.name,
                            .facts = Tr::tr("%1 = %2").arg(formula.value, formula.working)};
    return listings;
}

QList<Listing> listingsOf(const std::vector<Estimate>& twins)
{
    QList<Listing> listings;
    for (const Estimate& twin : twins) {
        const QString zero = text::settingPhrase(Setting::Zero, static_cast<int>(twin.layout.zero()));
        listings << Listing{
            .name = Tr::tr("%1, %2").arg(text::duration(twin.step.total()), text::memory(twin.memory.need())),
            .facts = Tr::tr("%1, %2").arg(zero, text::layoutOptions(twin.layout))};
    }
    return listings;
}

QList<Listing> listingsOfCheckedRuns()
{
    QList<Listing> listings;
    for (const Checked& checked : allChecked())
        listings << Listing{.name = text::kindName(checked.kind), .facts = text::aboutRuns(checked)};
    return listings;
}

} // namespace shardwise

#include "viewmodels/compare/OfferForm.h"

#include "io/cluster/GpuCatalogue.h"
#include "io/settings/PlanSettings.h"

namespace shardwise {
namespace {

io::SettingTable offerSettings(PlanPages& pages)
{
    io::SettingTable table = io::rentalSettings(pages.rental);
    for (int index = 0; Offer & offer : pages.offers) {
        io::SettingRow row = io::priceSetting(offer.price);
        row.key = QString::number(index++);
        row.label = OfferForm::tr("Price of %1").arg(text::gpuName(offer.gpu));
        table << row;
    }
    return table;
}

} // namespace

OfferForm::OfferForm(Scenario& scenario, QObject* parent) : Form(true, parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::planChanged, this, &Form::changed);
}

QList<FormField> OfferForm::fields() const
{
    PlanPages pages = m_scenario.state().pages;
    return fieldsOf(offerSettings(pages));
}

void OfferForm::apply(const Edit& edit)
{
    PlanPages pages = m_scenario.state().pages;
    if (edit(offerSettings(pages)) == nullptr)
        return;
    m_scenario.setPages(pages);
    dismissProblem();
}

std::vector<GpuType> OfferForm::knownTypes() const
{
    std::vector<GpuType> all = io::gpuCatalogue();
    const auto add = [&all](const GpuType& gpu) {
        if (std::ranges::count(all, gpu.name, &GpuType::name) == 0)
            all.insert(all.begin(), gpu);
    };
    for (const std::vector<Offer>& offers : {m_scenario.state().pages.offers, m_dropped})
        std::ranges::for_each(offers, add, &Offer::gpu);
    if (m_scenario.gpu())
        add(*m_scenario.gpu());
    return all;
}

QStringList OfferForm::types() const
{
    QStringList names;
    std::ranges::transform(knownTypes(), std::back_inserter(names), text::gpuName);
    return names;
}

QStringList OfferForm::chosen() const
{
    QStringList names;
    std::ranges::transform(m_scenario.state().pages.offers, std::back_inserter(names), text::gpuName,
                           &Offer::gpu);
    return names;
}

void OfferForm::toggle(const QString& name)
{
    PlanPages pages = m_scenario.state().pages;
    const auto named = [&name](const GpuType& gpu) { return text::gpuName(gpu) == name; };
    const std::vector<GpuType> known = knownTypes();
    const auto gpu = std::ranges::find_if(known, named);
    const auto offered = std::ranges::find_if(pages.offers, named, &Offer::gpu);
    const bool adds = offered == pages.offers.end();
    if (gpu == known.end() || pages.offers.size() == (adds ? mostOffers : 1U)) {
        refuse(tr("Compare from 1 to %1 types.").arg(mostOffers));
        return;
    }
    if (adds) {
        const auto dropped = std::ranges::find_if(m_dropped, named, &Offer::gpu);
        pages.offers.push_back(dropped != m_dropped.end() ? *dropped : Offer{*gpu});
    } else {
        m_dropped.insert(m_dropped.begin(), *offered);
        pages.offers.erase(offered);
    }
    m_scenario.setPages(pages);
    dismissProblem();
}

} // namespace shardwise

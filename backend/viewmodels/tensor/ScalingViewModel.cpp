#include "viewmodels/tensor/ScalingViewModel.h"

#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/tensor/ScalingText.h"

#include <algorithm>

namespace shardwise {

ScalingViewModel::ScalingViewModel(const Scenario& scenario, QObject* parent)
    : QObject(parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::changed, this, &ScalingViewModel::recompute);
    recompute();
}

void ScalingViewModel::recompute()
{
    m_scalings.clear();
    if (const auto hardware = m_scenario.hardware(); hardware && m_scenario.model()) {
        for (const Reach link : linksOf(*hardware))
            m_scalings.push_back(scaleLayer(*m_scenario.model(), *hardware, link));
    }
    emit changed();
}

QStringList ScalingViewModel::links() const
{
    QStringList names;
    for (const LayerScaling& scaling : m_scalings)
        names << text::reachName(scaling.link, m_scenario.hardware()->interconnect.link);
    return names;
}

int ScalingViewModel::linkIndex() const
{
    const auto chosen = std::ranges::find(m_scalings, m_link, &LayerScaling::link);
    return chosen == m_scalings.end() ? 0 : static_cast<int>(chosen - m_scalings.begin());
}

void ScalingViewModel::setLinkIndex(int index)
{
    if (index >= 0 && index < std::ssize(m_scalings))
        setLink(m_scalings[index].link);
}

void ScalingViewModel::setLink(Reach link)
{
    m_link = link;
    emit changed();
}

QList<TimeBar> ScalingViewModel::bars() const
{
    if (m_scalings.empty())
        return {};
    const LayerScaling& scaling = m_scalings[linkIndex()];
    const Seconds longest = std::ranges::max(scaling.times, {}, &LayerTime::total).total();
    QList<TimeBar> bars;
    for (const LayerTime& time : scaling.times) {
        bars << TimeBar{.gpus = time.gpus,
                        .compute = time.compute / longest,
                        .communication = time.communication / longest,
                        .slower = scaling.isSlower(time),
                        .label = text::gpuCount(time.gpus),
                        .sum = text::layerTimeSum(time),
                        .speech = text::layerTimeSpeech(scaling, time)};
    }
    return bars;
}

QString ScalingViewModel::subject() const
{
    if (m_scalings.empty())
        return tr("Choose a model and GPUs on Decide.");
    return tr("%1 on %2, %3 tokens")
        .arg(text::modelName(*m_scenario.model()), text::gpuName(*m_scenario.gpu()),
             text::number(m_scalings.front().tokens));
}

QString ScalingViewModel::verdict() const
{
    if (m_scalings.empty())
        return {};
    const LayerScaling& scaling = m_scalings[linkIndex()];
    const bool assumed = scaling.link == Reach::Network
                         && m_scenario.hardware()->interconnect.sources.network == Source::Assumed;
    return text::paragraph(
        {text::scalingVerdict(scaling), assumed ? tr("The network's speed is assumed.") : QString()});
}

} // namespace shardwise

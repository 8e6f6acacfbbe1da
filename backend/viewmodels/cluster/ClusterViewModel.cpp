#include "viewmodels/cluster/ClusterViewModel.h"

#include "text/ClusterText.h"
#include "text/ErrorText.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/SizingText.h"
#include "viewmodels/Segment.h"
#include "viewmodels/walk/WalkNarrator.h"

#include <bit>

namespace shardwise {

ClusterViewModel::ClusterViewModel(Scenario& scenario, Announcer& announcer, QObject* parent)
    : QObject(parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::changed, this, &ClusterViewModel::showScenario);
    connect(&m_modelStrip, &ChoiceStrip::chosen, &scenario, &Scenario::setModel);
    connect(m_sizing.stepper(), &WalkStepper::moved, &announcer, [this, &announcer](WalkStepper::Move move) {
        narrate(move, m_sizing, *m_sizing.stepper(), announcer);
    });
    connect(&m_input, &ClusterInput::finished, &announcer, [this, &announcer] {
        announcer.announce(m_input.problem().isEmpty() ? summary() : m_input.problem());
    });
    showScenario();
}

void ClusterViewModel::showScenario()
{
    const Cluster& cluster = m_scenario.cluster();
    const auto& model = m_scenario.model();
    m_findings = text::findings(cluster, m_scenario.gpu());
    const auto hardware = m_scenario.hardware();
    if (const auto slow = model && hardware ? costOfSlowTp(*model, *hardware) : std::nullopt)
        m_findings << text::slowTpFinding(*slow, *model);
    m_caveats = text::caveats(cluster);
    if (hardware)
        m_caveats << text::beyondCluster(cluster, *hardware) << text::networkUnknown(cluster, *hardware);
    m_caveats.removeAll(QString());
    m_node.show(cluster.node, m_scenario.gpu().value_or(GpuType()));
    m_modelStrip.setCurrent({m_scenario.modelKey(), model ? text::modelName(*model) : QString()});
    emit changed();
}

QString ClusterViewModel::headline() const
{
    const auto hardware = m_scenario.hardware();
    if (!hardware || (m_scenario.cluster().linkedNode() == nullptr && !m_scenario.typedFacts().fastGroup))
        return m_scenario.cluster() == Cluster() ? tr("No cluster yet") : tr("Links unknown");
    return tr("Largest TP: %1").arg(std::bit_floor(static_cast<unsigned>(hardware->interconnect.fastGroup)));
}

QString ClusterViewModel::gpuType() const
{
    return text::gpuName(m_scenario.gpu().value_or(GpuType()));
}

QString ClusterViewModel::title() const
{
    const auto hardware = m_scenario.hardware();
    return hardware && m_scenario.model() ? text::scenarioTitle(*m_scenario.model(), *hardware) : QString();
}

QVariantList ClusterViewModel::leaves() const
{
    const Cluster& cluster = m_scenario.cluster();
    QVariantList list;
    for (const Switch& each : cluster.switches) {
        if (each.hosts == 0)
            continue;
        list << QVariant::fromValue(Segment{.label = text::excerpt(each.name),
                                            .amount = cluster.hostAdapters
                                                          ? tr("%Ln adapter(s)", nullptr, each.hosts)
                                                          : tr("%Ln node(s)", nullptr, each.hosts),
                                            .share = each.oversubscription().value_or(0)});
    }
    return list;
}

int ClusterViewModel::spineCount() const
{
    return static_cast<int>(std::ranges::count(m_scenario.cluster().switches, 0, &Switch::hosts));
}

void ClusterViewModel::setPage(int page)
{
    page = std::clamp<int>(page, NodePage, ChecklistPage);
    if (std::exchange(m_page, page) != page)
        emit pageChanged();
}

QString ClusterViewModel::summary() const
{
    const QString speeds = m_findings.isEmpty() ? QString() : tr("Speeds are those of %1.").arg(gpuType());
    return text::paragraph(QStringList{tr("%1.").arg(headline())} << m_findings << speeds << m_caveats);
}

} // namespace shardwise

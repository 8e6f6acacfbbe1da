#include "viewmodels/cluster/ClusterViewModel.h"

#include "io/cluster/GpuNames.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"

#include "text/decide/SizingText.h"
#include "viewmodels/common/Segment.h"
#include "viewmodels/walk/WalkNarrator.h"

#include <bit>

using namespace Qt::StringLiterals;

namespace shardwise {

ClusterViewModel::ClusterViewModel(const ScreenContext& context) : m_scenario(context.scenario)
{
    Announcer& announcer = context.announcer;
    connect(&m_scenario, &Scenario::changed, this, &ClusterViewModel::showScenario);
    connect(&m_modelStrip, &ChoiceStrip::chosen, &m_scenario, &Scenario::setModel);
    connect(m_sizing.stepper(), &WalkStepper::moved, &announcer, [this, &announcer](WalkStepper::Move move) {
        narrate(move, m_sizing, *m_sizing.stepper(), announcer);
    });
    connect(m_sizing.stepper(), &WalkStepper::stuck, &announcer,
            [this, &announcer] { announcer.announce(whyStuck(*m_sizing.stepper())); });
    connect(&m_input, &ClusterInput::finished, &announcer, [this, &announcer](bool gpusChanged) {
        if (gpusChanged)
            announcer.expectFlood();
        // An error that stays the same while the user types is announced only once.
        if (const QString problem = m_input.problem(); problem.isEmpty())
            announcer.announce(news(gpusChanged));
        else if (problem != announcer.caption())
            announcer.announce(problem);
    });
    connect(this, &ClusterViewModel::pageChanged, this, &Screen::stateChanged);
    connect(&m_sizing, &SizingViewModel::changed, this, &Screen::stateChanged);
    connect(&m_input, &ClusterInput::busyChanged, this, &Screen::stateChanged);
    connect(&m_input, &ClusterInput::textChanged, this, &Screen::stateChanged);
    showScenario();
}

void ClusterViewModel::showScenario()
{
    const Cluster& cluster = m_scenario.cluster();
    const auto& model = m_scenario.model();
    m_findings = text::findings(cluster, m_scenario.gpu());
    const auto hardware = m_scenario.hardware();
    if (const auto slow = model && hardware ? costOfSlowTp(*model, *hardware) : std::nullopt)
        m_findings.addTrouble(text::slowTpFinding(*slow, *model));
    m_caveats =
        QStringList{io::listedGpuNote(cluster, m_scenario.gpu())} + text::caveats(cluster, m_scenario.gpu());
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
    if (!hardware
        || (m_scenario.cluster().linkedNode() == nullptr && !m_scenario.clusterOverrides().fastGroup))
        return m_scenario.cluster() == Cluster() ? tr("No cluster yet") : tr("Links unknown");
    return tr("Largest TP: %1").arg(std::bit_floor(static_cast<unsigned>(hardware->interconnect.fastGroup)));
}

QList<Segment> ClusterViewModel::keyFacts() const
{
    const Interconnect wires = m_scenario.hardware().value_or(Hardware()).interconnect;
    QList<Segment> facts;
    if (const auto nodes = m_scenario.cluster().nodeCount(); nodes > 1)
        facts << Segment{.label = tr("Nodes"), .amount = text::number(*nodes)};
    if (wires.sources.gpusPerNode != Source::Assumed)
        facts << Segment{.label = tr("GPUs per node"), .amount = text::number(wires.gpusPerNode)};
    if (wires.sources.fastGroup != Source::Assumed) {
        facts << Segment{.label = tr("Fast links"),
                         .amount =
                             wires.fastGroup > 1 ? tr("Groups of %1").arg(wires.fastGroup) : tr("None")};
    }
    if (wires.sources.network != Source::Assumed)
        facts << Segment{.label = tr("Network per node"),
                         .amount = text::bandwidth(wires.networkBandwidth())};
    return facts;
}

QString ClusterViewModel::gpuType() const
{
    return text::gpuName(m_scenario.gpu().value_or(GpuType()));
}

QList<LeafSwitch> ClusterViewModel::leaves() const
{
    const Cluster& cluster = m_scenario.cluster();
    QList<LeafSwitch> list;
    for (const Switch& each : cluster.switches) {
        if (each.hosts == 0)
            continue;
        list << LeafSwitch{.name = text::excerpt(each.name),
                           .hosts = cluster.hostAdapters ? tr("%Ln adapter(s)", nullptr, each.hosts)
                                                         : tr("%Ln node(s)", nullptr, each.hosts),
                           .oversubscription = std::round(100 * each.oversubscription().value_or(0)) / 100};
    }
    return list;
}

int ClusterViewModel::spineCount() const
{
    return static_cast<int>(std::ranges::count(m_scenario.cluster().switches, 0, &Switch::hosts));
}

void ClusterViewModel::setPage(int page)
{
    const auto chosen = std::clamp(static_cast<ClusterState::Page>(page), ClusterState::Page::Node,
                                   ClusterState::Page::Checklist);
    if (std::exchange(m_page, chosen) != chosen)
        emit pageChanged();
}

QString ClusterViewModel::findingsSummary() const
{
    if (findings().isEmpty())
        return text::paragraph(QStringList{text::closed(headline())} << m_caveats);
    return text::paragraph(findings() << tr("Speeds are those of %1.").arg(gpuType()) << m_caveats);
}

QString ClusterViewModel::news(bool gpusChanged) const
{
    const int notes = static_cast<int>(m_caveats.size());
    return text::paragraph(
        {text::closed(headline()),
         gpusChanged
             ? tr("Every screen now uses %1 × %2.").arg(text::number(m_scenario.gpuCount()), gpuType())
             : QString(),
         notes > 0 ? tr("%Ln caution(s).", nullptr, notes) : QString(),
         findings().isEmpty() && notes == 0 ? QString() : tr("F2 reads the findings.")});
}

QString ClusterViewModel::reason() const
{
    return reasonOf(m_sizing, *m_sizing.stepper());
}

QString ClusterViewModel::brief() const
{
    return m_scenario.cluster() == Cluster() ? tr("No cluster yet. Tab leads to presets.") : news(false);
}

QString ClusterViewModel::summary() const
{
    return m_sizing.stepper()->phase() == WalkStepper::Result ? m_sizing.spokenVerdict() : findingsSummary();
}

void ClusterViewModel::capture(Scene& scene) const
{
    scene.states.set(ClusterState{.page = m_page, .sizing = m_sizing.state(), .draft = m_input.draft()});
}

void ClusterViewModel::restore(const Scene& scene)
{
    const auto state = scene.states.of<ClusterState>();
    m_input.restore(state.draft);
    m_sizing.restore(state.sizing);
    setPage(static_cast<int>(state.page));
}

QList<Frame> ClusterViewModel::frames() const
{
    const int last = m_sizing.stepper()->lastStep();
    const QString now = summary();
    QList<Frame> all;
    if (m_node.gpuCount() > 0) {
        all << Frame{.name = u"Matrix"_s, .speech = tr("The link matrix. %1").arg(now)}
            << Frame{.name = u"Graph"_s, .speech = tr("The node as a graph. %1").arg(now)};
    }
    if (spineCount() < std::ssize(m_scenario.cluster().switches))
        all << Frame{.name = u"Network"_s, .speech = tr("The network's switches.")};
    for (int step = 0; step <= last; ++step)
        all << Frame{
            .name = u"Steps"_s, .step = step, .speech = step == 0 ? tr("Sizing %1.").arg(title()) : now};
    if (!m_sizing.layouts().isEmpty())
        all << Frame{.name = u"Groups"_s, .step = last, .speech = now};
    return all;
}

Frame ClusterViewModel::frameFor(const QString& part, int step) const
{
    const QString pointed = part == u"matrix"     ? u"Matrix"_s
                            : part == u"findings" ? u"Graph"_s
                            : part == u"sizing"   ? u"Steps"_s
                                                  : QString();
    // The network slide does not depend on the sizing step.
    if (const Frame network{.name = u"Network"_s};
        m_page == ClusterState::Page::Network && pointed.isEmpty() && frames().contains(network))
        return network;
    const QString ofPage = m_page == ClusterState::Page::Groups ? u"Groups"_s
                           : part.isEmpty()                     ? u"Matrix"_s
                                                                : u"Graph"_s;
    return firstFrameOf({pointed, ofPage, u"Steps"_s}, step);
}

void ClusterViewModel::retranslate()
{
    showScenario();
    m_checklist.refresh();
    m_sizing.refresh();
    m_input.retranslate();
}

} // namespace shardwise

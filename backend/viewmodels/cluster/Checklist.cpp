#include "viewmodels/cluster/Checklist.h"

#include "io/settings/ClusterSettings.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "viewmodels/common/Form.h"

#include <QClipboard>
#include <QGuiApplication>

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

Checklist::Origin originOf(Source source)
{
    switch (source) {
    case Source::Typed: return Checklist::Typed;
    case Source::Read: return Checklist::WasRead;
    case Source::Measured: return Checklist::Measured;
    case Source::Assumed: break;
    }
    return Checklist::Assumed;
}

QString linksOf(const Interconnect& wires)
{
    QString groups =
        wires.fastGroup == 1 ? Checklist::tr("None") : Checklist::tr("Groups of %1").arg(wires.fastGroup);
    if (wires.sources.fastGroup != Source::Measured)
        return groups;
    return Checklist::tr("%1; all-reduces at %2")
        .arg(groups, text::bandwidth(wires.insideNode(wires.gpusPerNode) * wires.linkReduceGain));
}

QString networkOf(const Interconnect& wires)
{
    if (wires.measuredNetwork)
        return Checklist::tr("All-reduces at %1").arg(text::bandwidth(*wires.measuredNetwork));
    return Checklist::tr("%1 Gb/s, or %2")
        .arg(text::number(wires.nodeNetworkBandwidth / gigabit), text::bandwidth(wires.nodeNetworkBandwidth));
}

} // namespace

Checklist::Checklist(Scenario& scenario, QObject* parent) : QAbstractListModel(parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::changed, this, &Checklist::refresh);
}

Checklist::Item Checklist::item(int row) const
{
    const Cluster& cluster = m_scenario.cluster();
    const ClusterOverrides& typed = m_scenario.clusterOverrides();
    const Interconnect wires = m_scenario.hardware().value_or(Hardware()).interconnect;
    switch (row) {
    case GpusPerNode:
        return {text::number(wires.gpusPerNode), originOf(wires.sources.gpusPerNode),
                tr("Traffic that leaves a node is far slower than traffic inside it."), u"nvidia-smi -L"_s};
    case FastGroup:
        return {linksOf(wires), originOf(wires.sources.fastGroup),
                tr("TP exchanges data in every layer, so it has to stay inside one group."),
                u"nvidia-smi topo -m"_s};
    case Network:
        return {networkOf(wires), originOf(wires.sources.network),
                tr("Gradients and pipeline stages cross the network."), u"ibstat"_s};
    case Shape: {
        const double ratio = std::round(100 * wires.oversubscription) / 100;
        return {
            ratio <= 1 ? tr("Not oversubscribed") : tr("Oversubscribed %1 to 1").arg(text::number(ratio)),
            originOf(wires.sources.oversubscription),
            tr("Nodes under different leaves share the uplinks, which slows their traffic in the estimates."),
            u"ibnetdiscover"_s};
    }
    default:
        return {text::number(m_scenario.gpuCount()),
                cluster.totalGpus() == m_scenario.gpuCount() ? WasRead
                : typed.gpus == m_scenario.gpuCount()        ? Typed
                                                             : Assumed,
                tr("The GPUs that TP and PP leave over hold more copies of the model (DP)."),
                u"sinfo -o \"%P %D %t %G %N\""_s};
    }
}

QVariant Checklist::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Item shown = item(index.row());
    ClusterOverrides typed = m_scenario.clusterOverrides();
    const io::SettingRow setting = io::clusterSettings(typed).at(index.row());
    const std::optional<double> value = setting.value.get();
    switch (role) {
    case NameRole: return setting.label;
    case ValueRole: return shown.value;
    case OriginRole: return shown.origin;
    case WhyRole: return shown.why;

    case PromptRole: return setting.hint;
    case TypedRole:
        return value ? QLocale().toString(*value, 'f', QLocale::FloatingPointShortest) : QString();
    default: return {};
    }
}

QHash<int, QByteArray> Checklist::roleNames() const
{
    return {{NameRole, "name"}, {ValueRole, "value"},   {OriginRole, "origin"},
            {WhyRole, "why"},   {PromptRole, "prompt"}, {TypedRole, "typed"}};
}

QString Checklist::type(int row, const QString& typed)
{
    ClusterOverrides facts = m_scenario.clusterOverrides();
    if (const Read<void> read = typeInto(io::clusterSettings(facts).at(row), typed); !read)
        return text::describe(read.error());
    m_scenario.setClusterOverrides(facts);
    if (row == TotalGpus)
        m_scenario.setGpuCount(
            facts.gpus.value_or(m_scenario.cluster().totalGpus().value_or(m_scenario.gpuCount())));
    return {};
}

void Checklist::copyCommand(int row) const
{
    QGuiApplication::clipboard()->setText(item(row).command);
}

} // namespace shardwise

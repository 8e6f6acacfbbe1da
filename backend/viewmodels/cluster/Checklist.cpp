#include "viewmodels/cluster/Checklist.h"

#include "core/cluster/Wiring.h"
#include "io/TypedText.h"
#include "text/Format.h"
#include "text/InputError.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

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

/// "3200", or ports times their rate: "8 x 400".
Read<double> readNetwork(const QString& typed, const QString& name)
{
    const QStringList factors = typed.split(QRegularExpression(u"[xX×*]"_s));
    if (factors.size() != 2)
        return io::readNumber(io::fromLocalNumbers(typed), allowedNetworkGigabits, name);
    const Read<int> ports = io::readCount(io::fromLocalNumbers(factors[0]), allowedGpusPerNode, name);
    const Read<double> rate = io::readNumber(io::fromLocalNumbers(factors[1]), allowedNetworkGigabits, name);
    if (!ports)
        return std::unexpected(ports.error());
    return rate ? io::readNumber(QString::number(*ports * *rate, 'g', QLocale::FloatingPointShortest),
                                 allowedNetworkGigabits, name)
                : rate;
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
        return {tr("GPUs per node"),
                text::number(wires.gpusPerNode),
                originOf(wires.sources.gpusPerNode),
                tr("Traffic that leaves a node is far slower than traffic inside it."),
                u"nvidia-smi -L"_s,
                tr("GPUs per node")};
    case FastGroup:
        return {tr("NVLink connectivity"),
                linksOf(wires),
                originOf(wires.sources.fastGroup),
                tr("TP exchanges data in every layer, so it has to stay inside one group."),
                u"nvidia-smi topo -m"_s,
                tr("GPUs in a group")};
    case Network:
        return {tr("NICs and their speed"),
                networkOf(wires),
                originOf(wires.sources.network),
                tr("Gradients and pipeline stages cross the network."),
                u"ibstat"_s,
                tr("Gb/s per node, such as 8 x 400")};
    case Shape: {
        const double ratio = std::round(100 * wires.oversubscription) / 100;
        return {
            tr("The network's shape"),
            ratio <= 1 ? tr("Not oversubscribed") : tr("Oversubscribed %1 to 1").arg(text::number(ratio)),
            originOf(wires.sources.oversubscription),
            tr("Nodes under different leaves share the uplinks, which slows their traffic in the estimates."),
            u"ibnetdiscover"_s,
            tr("Oversubscription, such as 2")};
    }
    default:
        return {tr("Total GPUs"),
                text::number(m_scenario.gpuCount()),
                cluster.totalGpus() == m_scenario.gpuCount() ? WasRead
                : typed.gpus == m_scenario.gpuCount()        ? Typed
                                                             : Assumed,
                tr("The GPUs that TP and PP leave over hold more copies of the model (DP)."),
                u"sinfo -o \"%P %D %t %G %N\""_s,
                tr("Total GPUs")};
    }
}

QString Checklist::typedIn(int row) const
{
    const ClusterOverrides& typed = m_scenario.clusterOverrides();
    const std::array<std::optional<double>, RowCount> values{typed.gpusPerNode, typed.fastGroup,
                                                             typed.networkGigabitsPerSecond,
                                                             typed.oversubscription, typed.gpus};
    return values.at(row) ? QLocale().toString(*values.at(row), 'f', QLocale::FloatingPointShortest)
                          : QString();
}

QVariant Checklist::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Item shown = item(index.row());
    switch (role) {
    case NameRole: return shown.name;
    case ValueRole: return shown.value;
    case OriginRole: return shown.origin;
    case WhyRole: return shown.why;
    case CommandRole: return shown.command;
    case PromptRole: return shown.prompt;
    case TypedRole: return typedIn(index.row());
    default: return {};
    }
}

QHash<int, QByteArray> Checklist::roleNames() const
{
    return {{NameRole, "name"},       {ValueRole, "value"},   {OriginRole, "origin"}, {WhyRole, "why"},
            {CommandRole, "command"}, {PromptRole, "prompt"}, {TypedRole, "typed"}};
}

QString Checklist::type(int row, const QString& typed)
{
    ClusterOverrides facts = m_scenario.clusterOverrides();
    const QString name = item(row).name;
    QString problem;
    const auto take = [&]<typename Value>(std::optional<Value>& fact, const Read<Value>& read) {
        if (read || typed.trimmed().isEmpty())
            fact = read ? std::optional(*read) : std::nullopt;
        else
            problem = text::describe(read.error());
    };
    switch (row) {
    case GpusPerNode:
        take(facts.gpusPerNode, io::readCount(io::fromLocalNumbers(typed), allowedGpusPerNode, name));
        break;
    case FastGroup:
        take(facts.fastGroup, io::readCount(io::fromLocalNumbers(typed), allowedGpusPerNode, name));
        break;
    case Network: take(facts.networkGigabitsPerSecond, readNetwork(typed, name)); break;
    case Shape:
        take(facts.oversubscription,
             io::readNumber(io::fromLocalNumbers(typed), allowedOversubscription, name));
        break;
    default: take(facts.gpus, io::readCount(io::fromLocalNumbers(typed), allowedGpuCount, name));
    }
    m_scenario.setClusterOverrides(facts);
    if (row == TotalGpus && problem.isEmpty())
        m_scenario.setGpuCount(
            facts.gpus.value_or(m_scenario.cluster().totalGpus().value_or(m_scenario.gpuCount())));
    return problem;
}

void Checklist::copyCommand(int row) const
{
    QGuiApplication::clipboard()->setText(item(row).command);
}

} // namespace shardwise

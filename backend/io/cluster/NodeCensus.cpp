#include "io/cluster/NodeCensus.h"

#include "io/cluster/HostList.h"
#include "io/cluster/Paste.h"

#include <map>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// Chip names count only in partition names: a node called a100 may just be the hundredth of its rack.
NodeCensus::Traits traitsOfName(QStringView name, bool ofPartition)
{
    static const QRegularExpression cpu =
        pastePattern(u"no[n_-]*gpu|cpu|(?:big|hi|high|large|huge)[_-]?mem|login"_s);
    static const QRegularExpression gpu = pastePattern(u"gpu|[dh]gx"_s);
    static const QRegularExpression chip =
        pastePattern(uR"([ahpv]100|[ah]800|[bh][23]00|[al]40|mi[23]\d\d|rtx|cuda|accel|booster)"_s);
    if (name.contains(cpu))
        return NodeCensus::CpuName;
    return name.contains(gpu) || (ofPartition && name.contains(chip)) ? NodeCensus::GpuName
                                                                      : NodeCensus::Traits();
}

} // namespace

std::expected<int, QString> NodeCensus::add(QStringView list, Traits traits, const QString& partition)
{
    traits |= traitsOfName(partition, true);
    Traits ofPart;
    return forEachHost(
        list, mostHosts - static_cast<int>(m_nodes.size()),
        [&](QStringView stem) { ofPart = traits | traitsOfName(stem, false); },
        [&](std::size_t hash) { m_nodes.emplace_back(hash, ofPart); });
}

std::optional<SchedulerNodes> NodeCensus::count() const
{
    auto sorted = m_nodes;
    std::ranges::sort(sorted, {}, [](const auto& node) { return node.first; });
    std::map<Traits::Int, int> nodesWith;
    for (auto node = sorted.begin(); node != sorted.end();) {
        Traits all;
        for (const std::size_t hash = node->first; node != sorted.end() && node->first == hash; ++node)
            all |= node->second;
        ++nodesWith[all.toInt()];
    }
    const auto those = [&nodesWith](const auto& test) {
        int sum = 0;
        for (const auto& [traits, nodes] : nodesWith)
            sum += test(Traits::fromInt(traits)) ? nodes : 0;
        return sum;
    };
    const auto any = [&those](Trait trait) {
        return those([trait](Traits traits) { return traits.testFlag(trait); }) > 0;
    };
    const int all = those([](Traits) { return true; });
    if (all == 0)
        return std::nullopt;

    const Trait counted = any(WholeGpus) ? WholeGpus : OnlySlices;
    const Traits telling = any(counted) ? Traits{WholeGpus, OnlySlices, NoGpus} : Traits();
    const auto isUntold = [telling](Traits traits) { return !traits.testAnyFlags(telling); };
    const bool byName = any(GpuName);
    const bool allNamedCpu = those([](Traits traits) { return traits.testFlag(CpuName); }) == all;
    const auto hasGpus = [&](Traits traits) {
        if (!isUntold(traits))
            return traits.testFlag(counted);
        return byName ? traits.testFlag(GpuName) : allNamedCpu || !traits.testFlag(CpuName);
    };

    using enum SchedulerNodes::Basis;
    const int count = those(hasGpus);
    return SchedulerNodes{
        .count = count,
        .leftOut = all - count,
        .basis = those(isUntold) == 0    ? Listed
                 : byName || count < all ? Names
                                         : Assumed,
        .unavailable = those([&](Traits traits) { return hasGpus(traits) && traits.testFlag(Unavailable); })};
}

} // namespace shardwise::io

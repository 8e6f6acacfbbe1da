#include "viewmodels/plan/RankRow.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "viewmodels/Segment.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

RankRow rowOf(Hue::Meaning hue, const QString& axis, Group group, const Hardware& hardware)
{
    constexpr int mostNodes = 8;
    const int perNode = std::min(hardware.interconnect.gpusPerNode, hardware.gpus);
    RankRow row{.hue = hue,
                .label = u"%1 %2"_s.arg(axis, text::number(group.size)),
                .link = text::linkOf(group, hardware),
                .size = group.size,
                .stride = group.stride,
                .gpusPerNode = perNode,
                .fastGroup = hardware.interconnect.fastGroup};
    for (int member = 0, last = -1; member < group.size; ++member) {
        const int node = member * group.stride / perNode;
        if (std::exchange(last, node) != node && ++row.nodeCount <= mostNodes)
            row.nodes << node;
    }
    const QString lastRank = text::number((group.size - 1) * group.stride);
    const QString ranks =
        group.stride == 1 ? Tr::tr("ranks 0 to %1").arg(lastRank)
                          : Tr::tr("ranks 0 to %1 in steps of %2").arg(lastRank, text::number(group.stride));
    row.speech =
        Tr::tr("%1: %2, on %Ln node(s), over %3.", nullptr, row.nodeCount).arg(row.label, ranks, row.link);
    return row;
}

} // namespace

QVariantList rankRowsOf(const Hardware& hardware, const Layout& layout)
{
    QVariantList rows;
    const auto add = [&](Hue::Meaning hue, const QString& axis, Group group) {
        if (group.size > 1)
            rows << QVariant::fromValue(rowOf(hue, axis, group, hardware));
    };
    add(Hue::Tp, Tr::tr("TP"), layout.tensorGroup());
    add(Hue::Cp, Tr::tr("CP"), layout.contextGroup());
    add(Hue::Ep, Tr::tr("EP"), layout.expertGroup());
    add(Hue::Dp, Tr::tr("DP"), layout.replicaGroup());
    add(Hue::Pp, Tr::tr("PP"), layout.pipelineGroup());
    return rows;
}

} // namespace shardwise

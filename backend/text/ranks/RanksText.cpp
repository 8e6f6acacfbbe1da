#include "text/ranks/RanksText.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

namespace shardwise::text {
namespace {

/// `range` has placeholders for the first and the last layer.
QString layersAs(const QString& range, const Layout& layout, int layers, int stage)
{
    if (layout.virtualStages() > 1)
        return Tr::tr("%Ln chunk(s)", nullptr, layout.virtualStages());
    const LayerSpan span = layersOfStage(layers, layout.pp(), stage);
    return span.count == 1 ? Tr::tr("layer %1").arg(span.first + 1)
                           : range.arg(span.first + 1).arg(span.first + span.count);
}

/// Names the GPUs that exchange gradients with the first GPU of this replica's stage.
QString gradientPartners(const Layout& layout, int replica, int stage)
{
    constexpr int mostNamed = 3;
    QStringList partners;
    for (int other = 0; other < layout.dp() && partners.size() < mostNamed; ++other) {
        if (other != replica)
            partners << number(layout.firstRank(other, stage));
    }
    if (partners.isEmpty())
        return {};
    if (layout.dp() - 1 > mostNamed)
        partners << Tr::tr("%1 more").arg(number(layout.dp() - 1 - mostNamed));
    return (layout.dp() == 2 ? Tr::tr("GPU %1 exchanges gradients with GPU %2.")
                             : Tr::tr("GPU %1 exchanges gradients with GPUs %2."))
        .arg(number(layout.firstRank(replica, stage)), listOf(partners));
}

} // namespace

QString describeGrid(const Layout& layout)
{
    QStringList sentences;
    sentences << Tr::tr("%Ln row(s), one for each replica of the model.", nullptr, layout.dp());
    if (layout.pp() > 1)
        sentences << Tr::tr("%1 columns, one for each stage; activations move to the right.")
                         .arg(number(layout.pp()));
    if (layout.tp() > 1)
        sentences << Tr::tr("In each box, %1 split every layer.").arg(gpuCount(layout.tp()));
    if (layout.cp() > 1)
        sentences << Tr::tr("A box has %1 groups, and each takes a part of every sequence.")
                         .arg(number(layout.cp()));
    if (layout.dp() > 1)
        sentences << Tr::tr("Links between the rows average the gradients.");
    return paragraph(sentences);
}

QString describeBox(const Layout& layout, int layers, int replica, int stage)
{
    const QString place =
        layout.pp() == 1
            ? Tr::tr("Replica %1 of %2").arg(number(replica + 1), number(layout.dp()))
            : Tr::tr("Replica %1 of %2, stage %3 of %4")
                  .arg(number(replica + 1), number(layout.dp()), number(stage + 1), number(layout.pp()));
    const QString held = layersAs(Tr::tr("layers %1 to %2"), layout, layers, stage);
    const int first = layout.firstRank(replica, stage);
    const int last = first + (layout.tp() * layout.cp()) - 1;
    const QString several = layout.tp() > 1
                                ? Tr::tr("%1: GPUs %2 to %3 split %4.")
                                : Tr::tr("%1: GPUs %2 to %3 each hold %4, and split the sequence.");
    return paragraph({first == last ? Tr::tr("%1: GPU %2 holds %3.").arg(place, number(first), held)
                                    : several.arg(place, number(first), number(last), held),
                      gradientPartners(layout, replica, stage)});
}

QString layersOnStage(const Layout& layout, int layers, int stage)
{
    return layersAs(Tr::tr("layers %1–%2"), layout, layers, stage);
}

QString placeOfGroup(Group group, const Hardware& hardware)
{
    const int last = (group.size - 1) * group.stride;
    const int nodes = std::min(group.size, (last / hardware.interconnect.gpusPerNode) + 1);
    const QString ranks =
        group.stride == 1 ? Tr::tr("ranks 0 to %1").arg(number(last))
                          : Tr::tr("ranks 0 to %1 in steps of %2").arg(number(last), number(group.stride));
    return Tr::tr("%1, on %Ln node(s), over %2", nullptr, nodes).arg(ranks, linkOf(group, hardware));
}

} // namespace shardwise::text

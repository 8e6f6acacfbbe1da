#include "viewmodels/ranks/RankGrid.h"

#include "text/Format.h"
#include "text/ranks/RanksText.h"
#include "viewmodels/common/Segment.h"

namespace shardwise {

void RankGrid::show(const Layout& layout, int layers, const Hardware& hardware)
{
    m_layout = layout;
    m_layers = layers;
    m_hardware = hardware;
    emit changed();
}

QList<RankAxis> RankGrid::axes() const
{
    QList<RankAxis> list;
    const auto add = [&](Hue::Meaning hue, const QString& name, Group group, const QString& meaning) {
        if (group.size > 1)
            list << RankAxis{
                .hue = hue, .name = name, .meaning = meaning, .place = text::placeOfGroup(group, m_hardware)};
    };
    if (boxSize() == 1)
        list << RankAxis{.hue = Hue::Compute,
                         .name = tr("GPU"),
                         .meaning =
                             m_layout.pp() > 1 ? tr("one holds each stage") : tr("one for each replica")};
    add(Hue::Tp, tr("TP"), m_layout.tensorGroup(), tr("%1 GPUs split each layer").arg(m_layout.tp()));
    add(Hue::Cp, tr("CP"), m_layout.contextGroup(), tr("%1 groups split each sequence").arg(m_layout.cp()));
    add(Hue::Ep, tr("EP"), m_layout.expertGroup(), tr("%1 GPUs share out the experts").arg(m_layout.ep()));
    add(Hue::Pp, tr("PP"), m_layout.pipelineGroup(), tr("activations move to the next stage"));
    add(Hue::Dp, tr("DP"), m_layout.replicaGroup(), tr("replicas average their gradients"));
    return list;
}

QString RankGrid::description() const
{
    return text::describeGrid(m_layout);
}

QString RankGrid::places() const
{
    QStringList sentences{m_layout.gpus() == 1 ? tr("One GPU has no groups.")
                                               : tr("GPU 0 belongs to these groups.")};
    for (const RankAxis& axis : axes()) {
        if (!axis.place.isEmpty())
            sentences << tr("%1: %2.").arg(axis.name, axis.place);
    }
    return text::paragraph(sentences);
}

QString RankGrid::layersOf(int stage) const
{
    return text::layersOnStage(m_layout, m_layers, stage);
}

QString RankGrid::describe(int replica, int stage) const
{
    return text::describeBox(m_layout, m_layers, replica, stage);
}

} // namespace shardwise

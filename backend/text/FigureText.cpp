#include "text/FigureText.h"

#include "core/decision/Decide.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/WalkText.h"

#include <QLocale>

namespace shardwise::text {
namespace {

QString holdings(const ModelState& state)
{
    return Tr::tr("%1 of weights, %2 of gradients and %3 of optimizer state")
        .arg(memory(state.weights), gibibytes(state.gradients), gibibytes(state.optimizer));
}

QString shardedParts(ZeroStage zero)
{
    if (zero == ZeroStage::Optimizer)
        return Tr::tr("the optimizer state");
    return zero == ZeroStage::Gradients ? Tr::tr("the gradients and optimizer state")
                                        : Tr::tr("the weights, gradients and optimizer state");
}

QString describeGrid(const Layout& layout)
{
    QStringList sentences;
    sentences << Tr::tr("%Ln row(s), one for each replica of the model.", nullptr, layout.dp());
    if (layout.pp() > 1)
        sentences << Tr::tr("%1 columns, one for each stage; activations move to the right.")
                         .arg(number(layout.pp()));
    if (layout.tp() > 1)
        sentences << Tr::tr("In each box, %1 split every layer.").arg(gpuCount(layout.tp()));
    if (layout.dp() > 1)
        sentences << Tr::tr("Links between the rows average the gradients.");
    return paragraph(sentences);
}

QString describeGroup(const Decision& decision, const Layout& layout, int replica, int stage)
{
    const QString place =
        layout.pp() == 1
            ? Tr::tr("Replica %1 of %2").arg(number(replica + 1), number(layout.dp()))
            : Tr::tr("Replica %1 of %2, stage %3 of %4")
                  .arg(number(replica + 1), number(layout.dp()), number(stage + 1), number(layout.pp()));
    const LayerSpan span = layersOfStage(decision.model.shape.layers, layout.pp(), stage);
    const QString layers = span.count == 1
                               ? Tr::tr("layer %1").arg(span.first + 1)
                               : Tr::tr("layers %1 to %2").arg(span.first + 1).arg(span.first + span.count);
    const int rank = layout.firstRank(replica, stage);
    if (layout.tp() == 1)
        return Tr::tr("%1: GPU %2 holds %3.").arg(place, number(rank), layers);
    return Tr::tr("%1: GPUs %2 to %3 split %4.")
        .arg(place, number(rank), number(rank + layout.tp() - 1), layers);
}

} // namespace

QString figureDescription(const Decision& decision)
{
    const Bytes usable = usableMemory(decision.hardware.gpu);
    const QString gpus = gpuCount(decision.hardware.gpus);
    const Fit* fit = decision.fit();
    if (fit == nullptr) {
        const std::optional<int> needed = decision.shortfall()->minimumGpus;
        return paragraph(
            {Tr::tr("%1 of training state against the %2 that is usable on %3.")
                 .arg(memory(wholeModelState(decision.model.parameters).total()),
                      memory(decision.hardware.gpus * usable), gpus),
             needed ? Tr::tr("%Ln more GPU(s) would make it fit.", nullptr, *needed - decision.hardware.gpus)
                    : QString()});
    }

    switch (fit->strategy) {
    case Strategy::SingleGpu:
        return Tr::tr("One GPU holds %1. Of its usable memory, %2 stays free.")
            .arg(holdings(fit->perGpu), memory(usable - fit->perGpu.total()));
    case Strategy::Data:
        return Tr::tr("A row of %1, each with a full copy: %2. A link joins them to average the gradients.")
            .arg(gpus, holdings(fit->perGpu));
    case Strategy::ZeroData:
        return Tr::
            tr("%1, one to a row. With %2 each keeps its own slice of %3, so the slices form a staircase.")
                .arg(gpus, zeroStageName(fit->layout.zero()), shardedParts(fit->layout.zero()));
    case Strategy::TensorData:
    case Strategy::TensorPipelineData: break;
    }
    return describeGrid(fit->layout);
}

QString figurePart(const Decision& decision, int replica, int stage)
{
    const Fit* fit = decision.fit();
    if (fit == nullptr)
        return {};
    const Layout& layout = fit->layout;
    if (layout.gpusPerReplica() > 1)
        return describeGroup(decision, layout, replica, stage);
    if (layout.zero() == ZeroStage::None)
        return Tr::tr("GPU %1 holds a full copy: %2.").arg(number(replica), holdings(fit->perGpu));
    return Tr::tr("GPU %1 keeps slice %2 of %3 of %4. It holds %5.")
        .arg(number(replica), number(replica + 1), number(layout.dp()), shardedParts(layout.zero()),
             holdings(fit->perGpu));
}

QString stateSum(const ModelState& state)
{
    const QString weights = gibibytesInDetail(state.weights);
    const QString gradients = gibibytesInDetail(state.gradients);
    const QString optimizer = gibibytesInDetail(state.optimizer);
    // A student who adds up the rounded parts must not find an equals sign wrong.
    const QLocale locale;
    const double shownSum =
        locale.toDouble(weights) + locale.toDouble(gradients) + locale.toDouble(optimizer);
    const bool addsUp = qFuzzyCompare(shownSum, locale.toDouble(gibibytesInDetail(state.total())));
    return Tr::tr("%1 weights + %2 gradients + %3 optimizer %4 %5")
        .arg(weights, gradients, optimizer, addsUp ? u"=" : u"≈", memoryInDetail(state.total()));
}

QString layerRange(LayerSpan span)
{
    if (span.count == 1)
        return Tr::tr("layer %1").arg(span.first + 1);
    return Tr::tr("layers %1–%2").arg(span.first + 1).arg(span.first + span.count);
}

} // namespace shardwise::text

#include "text/simulate/LayerStory.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/LayerStepText.h"
#include "text/simulate/LayerLabels.h"
#include "text/simulate/OperationText.h"

#include <cmath>

namespace shardwise::text {
namespace {

using sim::LayerDiagram;
using TransferKind = LayerStep::Transfer::Kind;

QString whole(double count)
{
    return number(std::ceil(count));
}

QString streamTransfer(const LayerDiagram& layer, const LayerDiagram::Node& node, const LayerStep& step)
{
    const QString gpus = number(step.transfer->gpus);
    const QString own = whole(layer.stream().rows);
    const bool forward = step.pass == LayerStep::Pass::Forward;
    switch (step.transfer->kind) {
    case TransferKind::AllGather: {
        const bool latent = &node != layer.nodes().data() && (&node - 1)->role == LayerDiagram::Role::Latent;
        return !forward
                   ? Tr::tr("The reduce-scatter becomes an all-gather, since each slice of the matrix needs "
                            "the gradients of all %1 tokens.")
                         .arg(whole(layer.tokens()))
                   : paragraph(
                         {Tr::tr("Each slice of the next matrices needs all %1 tokens, so the %2 GPUs gather "
                                 "theirs, %3 from each.")
                              .arg(whole(layer.tokens()), gpus, own),
                          latent ? Tr::tr("It is priced at the stream's full width, not the latent's.")
                                 : QString()});
    }
    case TransferKind::ReduceScatter:
        return forward ? Tr::tr("The %1 GPUs add up their partial sums, and each keeps the result for its "
                                "own %2 tokens.")
                             .arg(gpus, own)
                       : Tr::tr("The all-gather becomes a reduce-scatter. The %1 GPUs add up their partial "
                                "gradients, and each keeps those of its own %2 tokens.")
                             .arg(gpus, own);
    default:
        return forward ? Tr::tr("The %1 GPUs add up their partial sums, and each gets the whole result.")
                             .arg(gpus)
                       : Tr::tr("Going forward, every GPU had this input already. Going back, the %1 GPUs "
                                "have to add up their partial gradients of it.")
                             .arg(gpus);
    }
}

QString transferSentence(const LayerDiagram& layer, const LayerDiagram::Move& move, const LayerStep& step)
{
    const bool forward = step.pass == LayerStep::Pass::Forward;
    if (move.node < 0 && step.transfer->kind == TransferKind::ReduceScatter)
        return Tr::tr("The replicas add up their gradients, and each keeps only those of its own shard. The "
                      "gathered weights are dropped.");
    if (move.node < 0)
        return forward ? Tr::tr("ZeRO-3 leaves each replica only a shard of its slices, so the replicas "
                                "first gather the layer's weights.")
                       : Tr::tr("The weights were dropped after the forward pass, so the replicas gather "
                                "them again.");
    const LayerDiagram::Node& node = layer.nodes()[move.node];
    if (step.transfer->axis == LayerStep::Axis::Tensor)
        return streamTransfer(layer, node, step);
    if (node.role == LayerDiagram::Role::Dispatch)
        return forward ? Tr::tr("A copy of each token travels to each of its experts, wherever among the %1 "
                                "GPUs that lives.")
                             .arg(number(step.transfer->gpus))
                       : Tr::tr("The gradients travel back to the GPUs that their tokens came from.");
    return forward ? Tr::tr("The experts' results travel back to the GPUs that their tokens came from.")
                   : Tr::tr("The gradients travel to the experts that made these results.");
}

/// How the GPUs divide a forward operation among them.
QString division(const LayerDiagram& layer, const LayerDiagram::Node& node, const LayerStep& step)
{
    using enum LayerDiagram::Role;
    const QString gpu = number(layer.gpu());
    Extent all;
    for (const WeightSlice& slice : step.slices)
        all = {slice.whole.rows, all.columns + slice.whole.columns};
    if (step.matrix && step.matrix->columns < all.columns)
        return Tr::tr("GPU %1 has %2 of the %3 columns (column-parallel), and needs nothing from the others.")
            .arg(gpu, whole(step.matrix->columns), whole(all.columns));
    if (step.matrix && step.matrix->rows < all.rows)
        return Tr::tr("GPU %1 has %2 of the %3 rows (row-parallel), so it gets only a partial sum.")
            .arg(gpu, whole(step.matrix->rows), whole(all.rows));
    if (layer.layout().tp() == 1 || node.role == Inputs || node.role == Core || node.role == Outputs)
        return {};
    return layer.layout().sequenceParallel()
               ? Tr::tr("GPU %1 does this for only %2 of the tokens.").arg(gpu, whole(layer.stream().rows))
               : Tr::tr("All %1 GPUs of the TP group repeat this same work.")
                     .arg(number(layer.layout().tp()));
}

QString backwardSentence(const LayerDiagram& layer, const LayerDiagram::Move& move, const LayerStep& step)
{
    const Technique& technique = layer.costs().job().technique;
    if (move.name == "residual")
        return Tr::tr(
            "The gradient goes both ways: straight up the residual stream, and into this sublayer.");
    if (move.name == "scores")
        return technique.attention == AttentionKernel::Flash
                   ? Tr::tr("Flash attention kept no scores. It computes them again, and from them the "
                            "gradients of Q, K and V.")
                   : Tr::tr("The scores that were kept give the gradients of Q, K and V.");
    if (!step.matrix || move.name == "box")
        return Tr::tr("The gradient of the output becomes the gradient of the input.");
    const bool partial = std::ranges::any_of(step.slices, &WeightSlice::isCutByColumns);
    return paragraph(
        {technique.adapts() ? Tr::tr("The weights are frozen, so one product is enough, for the gradient of "
                                     "the inputs. Only adapters get gradients of their own.")
                            : Tr::tr("This takes two products, one for the gradient of the inputs and one "
                                     "for that of the weights."),
         partial ? Tr::tr("With only some columns, the inputs' gradient is a partial sum.") : QString()});
}

QString span(const LayerDiagram::Share& share)
{
    return Tr::tr("%1 to %2").arg(number(share.first), number(share.first + share.owned - 1));
}

} // namespace

QString layerOpening(const LayerDiagram& layer)
{
    QStringList bands;
    std::ranges::transform(layer.bands(), std::back_inserter(bands), bandName);
    return Tr::tr("Each token is a row of %1 numbers, which flows down the residual stream. These parts read "
                  "it and add their results to it: %2.")
        .arg(number(layer.stream().columns), listOf(bands));
}

QString moveTitle(const LayerDiagram& layer, const LayerDiagram::Move& move)
{
    const LayerStep& step = layer.leadOf(move);
    if (move.node < 0)
        return step.recomputed ? Tr::tr("Recompute") : weightTraffic(step.transfer->kind);
    const QString own = step.transfer ? QString() : operationWords(move.name).title;
    const QString title = own.isEmpty() ? nodeName(layer, layer.nodes()[move.node], step.pass) : own;
    return step.pass == LayerStep::Pass::Forward ? title : Tr::tr("%1, backward").arg(title);
}

QString moveSentence(const LayerDiagram& layer, const LayerDiagram::Move& move)
{
    const LayerStep& step = layer.leadOf(move);
    if (step.recomputed)
        return layer.layout().recompute() == Recompute::Full
                   ? Tr::tr("Only the layer's input was kept, so the whole forward pass runs again, with its "
                            "collectives.")
               : step.name.ends_with("scores")
                   ? Tr::tr("Attention's scores were not kept, so they are computed again.")
                   : Tr::tr("The small operations run again, and so does every second matrix product.");
    if (step.transfer)
        return transferSentence(layer, move, step);
    const LayerDiagram::Node& node = layer.nodes()[move.node];
    const QString around =
        layer.rooflineOf(move).link == 0 ? QString()
        : move.name == "box"
            ? Tr::tr("The %1 GPUs that share the sequence exchange what they need of it.")
                  .arg(number(layer.layout().cp()))
            : Tr::tr("Meanwhile K and V go round a ring of %1 GPUs.").arg(number(layer.layout().cp()));
    if (step.pass == LayerStep::Pass::Backward)
        return paragraph({backwardSentence(layer, move, step), around});
    return paragraph({operationWords(move.name).sentence,
                      move.name == "box" ? QString() : division(layer, node, step), around});
}

QString moveLimit(const LayerDiagram& layer, const LayerDiagram::Move& move)
{
    const Roofline times = layer.rooflineOf(move);
    return times.longest() > 0 ? Tr::tr("Limited by %1.").arg(limitName(times.limit()))
                               : Tr::tr("It is fused into a neighbour.");
}

QString moveTimes(const LayerDiagram& layer, const LayerDiagram::Move& move)
{
    const Roofline times = layer.rooflineOf(move);
    const auto sending = [&] {
        return Tr::tr("The GPU sends %1, in %2.")
            .arg(mebibytes(layer.sentIn(move.steps)), milliseconds(times.link));
    };
    if (layer.leadOf(move).transfer)
        return sending();
    if (times.arithmetic < times.memory / 1e6)
        return Tr::tr("Reading and writing memory takes %1.").arg(milliseconds(times.memory));
    if (times.longest() == 0)
        return {};
    return paragraph({Tr::tr("The arithmetic takes %1, and reading and writing memory %2.")
                          .arg(milliseconds(times.arithmetic), milliseconds(times.memory)),
                      times.link > 0 ? sending() : QString()});
}

QString nodeSpeech(const LayerDiagram& layer, const LayerDiagram::Node& node, LayerStep::Pass pass)
{
    QStringList inputs;
    std::ranges::transform(node.inflow, std::back_inserter(inputs), extentText);
    QStringList sentences{
        Tr::tr("%1: %2.").arg(bandName(layer.bands()[node.band]), nodeName(layer, node, pass)),
        Tr::tr("Its input is %1.").arg(listOf(inputs))};
    for (const auto& [name, meaning, slice] : namedSlices(layer, node)) {
        const QString title = meaning.isEmpty() ? name : meaning;
        sentences << (slice.isCutByRows() || slice.isCutByColumns()
                          ? Tr::tr("Matrix %1: this GPU has %2 of %3.")
                                .arg(title, extentText(slice.own), extentText(slice.whole))
                          : Tr::tr("Matrix %1: %2, uncut.").arg(title, extentText(slice.whole)))
                  << (slice.adapted ? Tr::tr("It has an adapter.") : QString());
    }
    for (const QString& caption : {nodeCaption(layer, node), contextTraffic(layer, node)})
        sentences << closed(caption);
    if (const LayerStep::Transfer* transfer = layer.transferAt(node, pass))
        sentences << Tr::tr("The GPU sends %1.").arg(mebibytes(transfer->sent()));
    if (const Bytes kept = layer.sumOf(node.steps, &LayerStep::kept); kept > 0)
        sentences << Tr::tr("It keeps %1 for the backward pass.").arg(mebibytes(kept));
    return paragraph(sentences);
}

QString layerHoldings(const LayerDiagram& layer, int gpu)
{
    const LayerKind& kind = layer.costs().model().shape.kinds[layer.kind()];
    QStringList parts{Tr::tr("%1 tokens of the residual stream").arg(whole(layer.stream().rows))};
    if (const auto* attention = kind.find<Attention>())
        parts << Tr::tr("heads %1").arg(span(layer.tensorShare(attention->heads, gpu)));
    if (const auto* mlp = kind.find<Mlp>())
        parts << Tr::tr("columns %1 of the MLP").arg(span(layer.tensorShare(mlp->width, gpu)));
    if (const auto* experts = kind.find<Experts>())
        parts << Tr::tr("experts %1").arg(span(layer.expertShare(experts->count, gpu)));
    return Tr::tr("GPU %1 has %2.").arg(number(gpu), listOf(parts));
}

QString layerCheck(const LayerDiagram& layer, const LayerDiagram& unsplit)
{
    const auto total = [](const LayerDiagram& of, double LayerStep::* value) {
        return mebibytes(totalOf(of.steps(), LayerStep::Pass::Forward, value));
    };
    return Tr::tr("This GPU stores %1 of weights and keeps %2, where a single GPU would store %3 and keep "
                  "%4. It sends %5 going forward, and %6 going back.")
        .arg(total(layer, &LayerStep::weights), total(layer, &LayerStep::kept),
             total(unsplit, &LayerStep::weights), total(unsplit, &LayerStep::kept),
             mebibytes(sentIn(layer.steps(), LayerStep::Pass::Forward)),
             mebibytes(sentIn(layer.steps(), LayerStep::Pass::Backward)));
}

QString layerBalance(const LayerDiagram& layer)
{
    const Seconds traffic = layer.forwardTraffic();
    return traffic == 0
               ? Tr::tr("The whole layer's forward work takes %1.").arg(milliseconds(layer.forwardWork()))
               : Tr::tr("The whole layer's forward work takes %1, and its traffic %2.")
                     .arg(milliseconds(layer.forwardWork()), milliseconds(traffic));
}

} // namespace shardwise::text

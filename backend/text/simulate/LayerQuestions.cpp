#include "text/Tr.h"
#include "text/plan/LayerStepText.h"
#include "text/simulate/LayerStory.h"
#include "text/simulate/RunQuestions.h"

#include <cmath>

namespace shardwise::text {
namespace {

/// The forward moves that pass `test`, counted from 1.
std::vector<int> movesWhere(const sim::LayerDiagram& layer, const auto& test)
{
    std::vector<int> found;
    for (int number = 1; number <= layer.forwardMoves(); ++number) {
        const sim::LayerDiagram::Move& move = layer.moves()[number - 1];
        if (test(move, layer.leadOf(move)))
            found.push_back(number);
    }
    return found;
}

/// The forward moves that multiply by a matrix. None if the layer is drawn as boxes only.
std::vector<int> productMoves(const sim::LayerDiagram& layer)
{
    return movesWhere(
        layer, [](const auto& move, const LayerStep& step) { return move.name != "box" && step.matrix; });
}

QString splitInWords(const Layout& layout)
{
    return (layout.sequenceParallel() ? Tr::tr("TP is %1 with sequence parallelism, and CP is %2.")
                                      : Tr::tr("TP is %1 without sequence parallelism, and CP is %2."))
        .arg(number(layout.tp()), number(layout.cp()));
}

Question measured(Question question, const QString& unit)
{
    question.unit = unit;
    question.tolerance = 0.03 * question.answer;
    question.answerText = Tr::tr("%1 %2", "a number and its unit").arg(preciseNumber(question.answer), unit);
    return question;
}

RunQuestion aboutTheTokens(const sim::LayerDiagram& layer, SeededRandom& /*random*/)
{
    const int move = layer.nodes().front().forwardMove;
    const Layout& layout = layer.layout();
    const double own = std::ceil(layer.stream().rows);
    return {{.prompt = Tr::tr("How many tokens of the residual stream does one GPU hold?"),
             .given = paragraph({Tr::tr("The micro-batch has %1 tokens.").arg(number(layer.allTokens())),
                                 splitInWords(layout)}),
             .answer = own,
             .working = Tr::tr("CP cuts the tokens everywhere. TP cuts them in the stream only with sequence "
                               "parallelism. %1 ÷ %2 = %3.")
                            .arg(number(layer.allTokens()), number(layer.tokenShare(0).count), number(own))},
            move - 1,
            move};
}

RunQuestion aboutASlice(const sim::LayerDiagram& layer, SeededRandom& random)
{
    const std::vector<int> products = productMoves(layer);
    if (products.empty())
        return aboutTheTokens(layer, random);
    const int at = random.pick(products);
    const sim::LayerDiagram::Move& move = layer.moves()[at - 1];
    const WeightSlice& slice = layer.leadOf(move).slices.front();
    const int tp = std::max(2, layer.layout().tp());
    const Extent all = slice.whole;
    QStringList options{extentText(all), extentText(Extent{all.rows, all.columns / tp}),
                        extentText(Extent{all.rows / tp, all.columns}),
                        extentText(Extent{all.rows / tp, all.columns / tp})};
    if (!options.contains(extentText(slice.own)))
        options.back() = extentText(slice.own);
    options.removeDuplicates();
    return {{.prompt = Tr::tr("What part of this matrix does one GPU hold?"),
             .given = paragraph({Tr::tr("The step is “%1”, and its first matrix is %2, as inputs × outputs.")
                                     .arg(moveTitle(layer, move), extentText(all)),
                                 splitInWords(layer.layout())}),
             .options = options,
             .answer = static_cast<double>(options.indexOf(extentText(slice.own))),
             .working = moveSentence(layer, move)},
            layer.nodes()[move.node].forwardMove - 1,
            at};
}

RunQuestion aboutTheNextCollective(const sim::LayerDiagram& layer, SeededRandom& random)
{
    const std::vector<int> products = productMoves(layer);
    const std::vector<int> last = movesWhere(layer, [](const auto& move, const LayerStep& step) {
        return !step.transfer && (move.name == "out" || move.name.ends_with("down")) && step.matrix;
    });
    if (last.empty())
        return aboutTheTokens(layer, random);
    const int at = random.pick(random.below(3) > 0 ? last : products);
    const sim::LayerDiagram::Move& next = layer.moves()[at];
    const auto& transfer = layer.leadOf(next).transfer;
    QStringList options{Tr::tr("No traffic")};
    for (int kind = 0; kind < 4; ++kind)
        options << transferName(static_cast<LayerStep::Transfer::Kind>(kind));
    return {
        {.prompt = Tr::tr("Which collective comes straight after the step “%1”?")
                       .arg(moveTitle(layer, layer.moves()[at - 1])),
         .given = paragraph(
             {splitInWords(layer.layout()),
              layer.layout().ep() > 1 ? Tr::tr("EP is %1.").arg(number(layer.layout().ep())) : QString()}),
         .options = options,
         .answer = transfer ? 1.0 + static_cast<int>(transfer->kind) : 0,
         .working = moveSentence(layer, transfer ? next : layer.moves()[at - 1])},
        at,
        at + 1};
}

RunQuestion aboutATransfer(const sim::LayerDiagram& layer, SeededRandom& random)
{
    const std::vector<int> transfers = movesWhere(layer, [](const auto& /*move*/, const LayerStep& step) {
        return step.transfer && step.transfer->axis == LayerStep::Axis::Tensor;
    });
    if (transfers.empty())
        return aboutASlice(layer, random);
    const int at = random.pick(transfers);
    const LayerStep::Transfer transfer = layer.leadOf(layer.moves()[at - 1]).transfer.value();
    const Extent tensor{layer.tokens(), 1.0 * layer.costs().model().shape.hidden};
    const bool twice = transfer.kind == LayerStep::Transfer::Kind::AllReduce;
    return {
        measured(
            {.prompt = Tr::tr("How much does one GPU send in this collective?"),
             .given = Tr::tr("%1 over %2. The whole tensor has %3 numbers, of 2 bytes each.")
                          .arg(transferName(transfer.kind), gpuCount(transfer.gpus), extentText(tensor)),
             .answer = transfer.sent() / mebibyte,
             .working =
                 (twice ? Tr::tr("The tensor has %1. An all-reduce sends %2/%3 of it twice.")
                        : Tr::tr("The tensor has %1. A GPU sends %2/%3 of it, which is all but one piece."))
                     .arg(smallMemory(transfer.payload), number(transfer.gpus - 1), number(transfer.gpus))},
            Tr::tr("MiB")),
        at - 1, at};
}

RunQuestion aboutTheLimit(const sim::LayerDiagram& layer, SeededRandom& random)
{
    const int at = random.pick(movesWhere(layer, [&layer](const auto& move, const LayerStep& /*step*/) {
        return layer.rooflineOf(move).longest() > 0;
    }));
    const sim::LayerDiagram::Move& move = layer.moves()[at - 1];
    return {{.prompt = Tr::tr("What limits the step “%1”?").arg(moveTitle(layer, move)),
             .given = paragraph({moveSentence(layer, move),
                                 Tr::tr("The micro-batch has %1 tokens.").arg(number(layer.allTokens()))}),
             .options = {Tr::tr("Arithmetic"), Tr::tr("Memory"), Tr::tr("Link")},
             .answer = 1.0 * static_cast<int>(layer.rooflineOf(move).limit()),
             .working = moveTimes(layer, move)},
            at - 1,
            at};
}

} // namespace

RunQuestion layerQuestion(const sim::LayerDiagram& layer, int turn, SeededRandom& random)
{
    return std::array{aboutASlice, aboutTheNextCollective, aboutTheTokens, aboutATransfer, aboutTheLimit}.at(
        turn % 5)(layer, random);
}

} // namespace shardwise::text

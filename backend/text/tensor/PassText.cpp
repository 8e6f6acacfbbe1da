#include "text/tensor/PassText.h"

#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"

#include <algorithm>
#include <numeric>

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString sideCount(int count, bool rows)
{
    return rows ? Tr::tr("%Ln row(s)", nullptr, count) : Tr::tr("%Ln column(s)", nullptr, count);
}

QString matrixCaption(const ShardedPass& pass, Operand operand)
{
    QString size = dimensions(pass[operand].rows, pass[operand].columns);
    if (pass.shape.gpus == 1)
        return size;
    return (pass.cutOf(operand) == Cut::Rows ? Tr::tr("%1, in %2 row shards")
                                             : Tr::tr("%1, in %2 column shards"))
        .arg(size, number(pass.shape.gpus));
}

} // namespace

QString dimensions(int rows, int columns)
{
    return Tr::tr("%1 × %2").arg(number(rows), number(columns));
}

QString spanName(Span span, Cut side)
{
    if (span.size() == 1)
        return (side == Cut::Rows ? Tr::tr("row %1") : Tr::tr("column %1")).arg(number(span.begin));
    return (side == Cut::Rows ? Tr::tr("rows %1 to %2") : Tr::tr("columns %1 to %2"))
        .arg(number(span.begin), number(span.end - 1));
}

QString collectiveName(Collective collective)
{
    if (collective == Collective::None)
        return {};
    return collective == Collective::AllReduce ? Tr::tr("All-reduce") : Tr::tr("All-gather");
}

QString shapeSentence(TensorShape shape)
{
    const QString size = dimensions(shape.rows, shape.columns);
    const QString pair = shape.split == Split::Mlp ? Tr::tr("A ReLU and W2 follow.") : QString();
    if (shape.gpus == 1)
        return paragraph({Tr::tr("W is %1, whole on one GPU.").arg(size), pair});

    const bool rows = shape.split != Split::Columns;
    const std::vector<Span> shards = shardsOf(shape.cutLength(), shape.gpus);
    const QString each = sideCount(shards.front().size(), rows);
    const QString sentence =
        shards.back().size() == shards.front().size()
            ? Tr::tr("W is %1, on %2 with %3 each.").arg(size, gpuCount(shape.gpus), each)
            : Tr::tr("W is %1, on %2 with %3 each and %4 on the last.")
                  .arg(size, gpuCount(shape.gpus), each, number(shards.back().size()));
    return paragraph({sentence, pair});
}

QString operandCaption(const ShardedPass& pass, Operand operand)
{
    const bool shared = pass.shape.gpus > 1;
    switch (operand) {
    case Operand::X: return Tr::tr("input");
    case Operand::W:
    case Operand::W2: return matrixCaption(pass, operand);
    case Operand::Partials: return shared ? Tr::tr("one per GPU") : QString();
    case Operand::Y: return pass.shape.split == Split::Mlp ? Tr::tr("output") : u"= W x"_s;
    default: return {};
    }
}

QString computeSentence(const ShardedPass& pass, int gpu)
{
    const Split split = pass.shape.split;
    if (pass.shape.gpus == 1)
        return Tr::tr("The one GPU does all the multiplying, so there is nothing to exchange.");
    if (gpu < 0) {
        return split == Split::Columns ? Tr::tr("Each GPU multiplies its columns by its slice of x, which "
                                                "gives a partial of every row.")
               : split == Split::Rows
                   ? Tr::tr("Each GPU multiplies its rows by all of x, which gives a slice of Y.")
                   : Tr::tr("Each GPU multiplies its rows of W by x, applies the ReLU and multiplies by its "
                            "columns of W2, all by itself.");
    }
    const QString sentence =
        split == Split::Columns ? Tr::tr("GPU %1 multiplies %2 of W by its slice of x.")
        : split == Split::Rows
            ? Tr::tr("GPU %1 multiplies %2 of W by all of x.")
            : Tr::tr("GPU %1 multiplies %2 of W by x, applies the ReLU and multiplies by its columns of W2.");
    return sentence.arg(number(gpu), spanName(pass.shards[gpu], pass.cutOf(Operand::W)));
}

QString collectiveSentence(const ShardedPass& pass)
{
    if (pass.collective == Collective::None)
        return {};
    return (pass.collective == Collective::AllReduce
                ? Tr::tr("The %1 partials are added row by row, and every GPU gets the sum.")
                : Tr::tr("The %1 slices are joined end to end, and every GPU gets them all."))
        .arg(number(pass.shape.gpus));
}

QString comparison(const ShardedPass& pass)
{
    const QString formula = pass.shape.split == Split::Mlp ? u"W2 ReLU(W x)"_s : u"W x"_s;
    return (pass.matchesUnsharded() ? Tr::tr("Y equals the unsharded product %1, which is %2.")
                                    : Tr::tr("Y differs from the unsharded product %1, which is %2."))
        .arg(formula, shortListOf(integers(pass.unsharded)));
}

QString megatronNote(Split split)
{
    const QString name = split == Split::Columns ? Tr::tr("its row-parallel layer")
                         : split == Split::Rows  ? Tr::tr("its column-parallel layer")
                                                 : Tr::tr("column-parallel, then row-parallel");
    return Tr::tr("Megatron-LM writes this as x A, where A is W transposed. So this is %1.").arg(name);
}

QString ringTitle(const std::vector<AllReduceStep>& steps, int index)
{
    const QString count = number(static_cast<double>(steps.size() - 1));
    if (index == 0)
        return Tr::tr("Before the %1 steps").arg(count);
    return (steps[index].kind == AllReduceStep::Kind::ReduceScatter ? Tr::tr("Reduce-scatter, step %1 of %2")
                                                                    : Tr::tr("All-gather, step %1 of %2"))
        .arg(number(index), count);
}

QString ringSentence(const std::vector<AllReduceStep>& steps, int index)
{
    const AllReduceStep& step = steps[index];
    const int gpus = static_cast<int>(step.buffers.size());
    if (index == 0) {
        return Tr::
            tr("Each GPU holds its own partial, cut into %1 chunks. In every step it sends one chunk to the "
               "next GPU, and the last GPU sends to the first.")
                .arg(number(gpus));
    }
    const QString action = step.kind == AllReduceStep::Kind::ReduceScatter
                               ? Tr::tr("Each GPU adds the chunk that it receives to its own.")
                               : Tr::tr("Each GPU copies the finished chunk that it receives.");
    const QString milestone = index == gpus - 1         ? Tr::tr("Every chunk is now finished on one GPU.")
                              : index == 2 * (gpus - 1) ? Tr::tr("Every GPU now has all of Y.")
                                                        : QString();
    const int sent = std::reduce(step.bytesSent.begin(), step.bytesSent.end());
    return paragraph({action, milestone,
                      Tr::tr("%1 bytes have been sent in all, at %2 bytes per number.")
                          .arg(number(sent), number(bytesPerNumber))});
}

QString ringCellSpeech(const AllReduceStep& step, int row, int gpu)
{
    const int gpus = static_cast<int>(step.buffers.size());
    return paragraph(
        {Tr::tr("Row %1, on GPU %2: %3.").arg(number(row), number(gpu), integer(step.buffers[gpu][row])),
         Tr::tr("It holds %1 of %2 partials.").arg(number(step.summands[gpu][row]), number(gpus)),
         step.received[gpu].contains(row)
             ? Tr::tr("GPU %1 has just sent to it.").arg(number((gpu + gpus - 1) % gpus))
             : QString(),
         Tr::tr("This GPU has sent %Ln byte(s).", nullptr, step.bytesSent[gpu])});
}

QString columnsFirstSentence(const ColumnsFirst& columnsFirst)
{
    const Numbers wrong = columnsFirst.wrongRows();
    if (wrong.empty()) {
        return Tr::tr(
            "Here both ways agree, because no row has partials of both signs. Reshuffle the numbers, or "
            "add columns, to see them part.");
    }
    const int row = wrong.front();
    Numbers clipped = columnsFirst.partials.row(row);
    std::ranges::replace_if(clipped, [](int value) { return value < 0; }, 0);
    return Tr::tr(
               "Without that all-reduce, %1 of %2 rows come out wrong. Row %3 should be ReLU(%4) = %5, but "
               "with the ReLU first it is %6 = %7.")
        .arg(number(static_cast<double>(wrong.size())), number(columnsFirst.partials.rows), number(row),
             sumOf(columnsFirst.partials.row(row)), integer(columnsFirst.sumThenRelu[row]), sumOf(clipped),
             integer(columnsFirst.reluThenSum[row]));
}

QString tooManyShards(TensorShape shape)
{
    return (shape.split == Split::Columns
                ? Tr::tr("%1 cannot share %Ln column(s): each needs at least one.", nullptr, shape.columns)
                : Tr::tr("%1 cannot share %Ln row(s): each needs at least one.", nullptr, shape.rows))
        .arg(gpuCount(shape.gpus));
}

} // namespace shardwise::text

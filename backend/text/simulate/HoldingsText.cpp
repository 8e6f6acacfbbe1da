#include "text/simulate/HoldingsText.h"

#include "core/simulate/Working.h"
#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString heldParts(const QString& pattern, sim::Held held)
{
    return pattern.arg(number(held.total()),
                       Tr::tr("%1 weights, %2 gradients and %3 of optimizer state")
                           .arg(number(held.weights), number(held.gradients), number(held.optimizer)));
}

/// What a collective among replicas is for.
QString errandOf(const sim::Operation& operation)
{
    if (operation.action == sim::Action::AllReduce)
        return Tr::tr("%1 to all-reduce the gradients");
    if (operation.action == sim::Action::ReduceScatter)
        return Tr::tr("%1 to reduce-scatter the gradients");
    return operation.purpose == sim::Action::Forward  ? Tr::tr("%1 to gather the weights going forward")
           : operation.purpose == sim::Action::Update ? Tr::tr("%1 to gather the new weights")
                                                      : Tr::tr("%1 to gather them again going back");
}

/// The rows that a block holds, numbered as in the whole layer.
Numbers rowsHeldIn(const sim::Block& block)
{
    Numbers rows = sim::listed(block.rows);
    for (int& row : rows)
        row += block.firstRow;
    return rows;
}

/// Which rows are the GPU's own in an all-gather or a reduce-scatter. Empty for other operations.
QString rowsExchanged(const sim::StepRun& run, int gpu, const sim::Operation& operation)
{
    if (operation.action != sim::Action::AllGather && operation.action != sim::Action::ReduceScatter)
        return {};
    const sim::Block* state = run.replay.held(gpu, {sim::Content::Optimizer, operation.layer}, 0);
    const Numbers rows = state != nullptr ? rowsHeldIn(*state) : Numbers();
    if (rows.empty())
        return {};
    const QString own = Tr::tr("row(s) %1", nullptr, static_cast<int>(rows.size())).arg(listOf(rows));
    return (operation.action == sim::Action::AllGather
                ? Tr::tr("It gives the others %1, and gets theirs.")
                : Tr::tr("It gets the sum for %1, and sends the other rows on."))
        .arg(own);
}

QString blockName(const sim::Block& block)
{
    const bool ofLayer = block.name.content <= sim::Content::Optimizer;
    return ofLayer
               ? Tr::tr("GPU %1, %2 of layer %3")
                     .arg(number(block.gpu), contentName(block.name.content), number(block.name.layer + 1))
               : Tr::tr("GPU %1, %2").arg(number(block.gpu), contentName(block.name.content));
}

QString howItCameAbout(const sim::Working& working, sim::Content content)
{
    using enum sim::Working::Kind;
    switch (working.kind) {
    case Gradient: {
        const QString products =
            Tr::tr("It is error times input: %1.").arg(writtenProducts(working.products));
        return working.terms.empty() ? products
                                     : paragraph({products, Tr::tr("That was added to the %1 from before.")
                                                                .arg(integer(working.terms.front()))});
    }
    case Sum: return Tr::tr("It is %1, with one term from each GPU of the group.").arg(sumOf(working.terms));
    case Leftover: return Tr::tr("It is left over from the reduce-scatter. Another GPU has this row's sum.");
    case Copy: return Tr::tr("It is a copy from GPU %1, which owns this row.").arg(number(working.gpu));
    case Optimizer: return Tr::tr("It is the state before plus the gradient: %1.").arg(sumOf(working.terms));
    case Update:
        return Tr::tr("It was %1, and moves by 1 against the sign of its optimizer state, which is %2.")
            .arg(integer(working.terms.front()), integer(working.terms.back()));
    case Given: break;
    }
    return content <= sim::Content::Optimizer ? Tr::tr("It has not changed since the start.") : QString();
}

} // namespace

QString contentName(sim::Content content)
{
    switch (content) {
    case sim::Content::Weights: return Tr::tr("weights");
    case sim::Content::Gradients: return Tr::tr("gradients");
    case sim::Content::Optimizer: return Tr::tr("optimizer state");
    case sim::Content::Errors: return Tr::tr("errors");
    default: return Tr::tr("activations");
    }
}

QString holdings(const sim::StepRun& run, int gpu, int step)
{
    return paragraph({heldParts(Tr::tr("GPU %1 holds %2 numbers: %3.").arg(number(gpu)), run.held(gpu, step)),
                      Tr::tr("It has sent %Ln number(s).", nullptr, run.replay.sent(gpu, step))});
}

QString changeOn(const sim::StepRun& run, int gpu, int step)
{
    const int sent = run.replay.sent(gpu, step) - run.replay.sent(gpu, step - 1);
    const int before = run.held(gpu, step - 1).total();
    const int after = run.held(gpu, step).total();
    // The sentence of a send between stages already gives this count.
    const bool shares = sent > 0 && run.replay.step(step).operation.action != sim::Action::Send;
    return paragraph(
        {shares ? Tr::tr("GPU %1 sends %Ln number(s).", nullptr, sent).arg(number(gpu)) : QString(),
         shares ? rowsExchanged(run, gpu, run.replay.step(step).operation) : QString(),
         after == before ? QString()
                         : (after > before ? Tr::tr("GPU %1 now holds %2 numbers, up from %3.")
                                           : Tr::tr("GPU %1 now holds %2 numbers, down from %3."))
                               .arg(number(gpu), number(after), number(before))});
}

QString replicaTraffic(const sim::StepRun& run, const sim::StepRun& plain)
{
    QStringList errands;
    QHash<QString, int> counts;
    for (const sim::Event& event : run.replay.trace().events) {
        if (event.operation.axis == sim::Axis::Data && usesLink(event.operation.action)
            && event.occupies(0)) {
            errands << errandOf(event.operation);
            counts[errands.last()] += event.sentBy(0);
        }
    }
    if (errands.isEmpty())
        return {};
    errands.removeDuplicates();
    for (QString& errand : errands)
        errand = errand.arg(number(counts.value(errand)));
    const auto sentIn = [](const sim::StepRun& each) {
        return number(each.replay.sent(0, each.replay.lastStep()));
    };
    return paragraph({Tr::tr("In all, GPU 0 sends %1 numbers: %2.").arg(sentIn(run), listOf(errands)),
                      run.setup.zero == ZeroStage::None
                          ? QString()
                          : Tr::tr("Without ZeRO it sends %1, in an all-reduce, which is one reduce-scatter "
                                   "and one all-gather.")
                                .arg(sentIn(plain))});
}

QString peakHoldings(const sim::StepRun& run, int gpu)
{
    const int step = run.peakStep(gpu);
    if (step == 0)
        return Tr::tr("It never holds more.");
    return heldParts(Tr::tr("At its peak, in step %1, it holds %2: %3.").arg(number(step)),
                     run.held(gpu, step));
}

QString groupsOf(const sim::StepSetup& setup, int gpu)
{
    const int replica = setup.replicaOf(gpu);
    const int stage = setup.stageOf(gpu);
    const int shard = setup.shardOf(gpu);
    const auto group = [](const QString& axis, int size, const auto& rankOf) {
        Numbers gpus;
        for (int index = 0; index < size; ++index)
            gpus.push_back(rankOf(index));
        return size > 1 ? Tr::tr("Its %1 group is GPUs %2.").arg(axis, listOf(gpus)) : QString();
    };
    return paragraph(
        {Tr::tr("GPU %1 is in replica %2, on stage %3.")
             .arg(number(gpu), number(replica + 1), number(stage + 1)),
         group(u"TP"_s, setup.tp, [&](int index) { return setup.rankOf(replica, stage, index); }),
         group(u"DP"_s, setup.dp, [&](int index) { return setup.rankOf(index, stage, shard); }),
         group(u"PP"_s, setup.pp, [&](int index) { return setup.rankOf(replica, index, shard); })});
}

QString blockSpeech(const sim::StepRun& run, const sim::Block& block)
{
    const Numbers rows = rowsHeldIn(block);
    const int count = static_cast<int>(rows.size());
    const int width = run.setup.size.width;
    return paragraph(
        {Tr::tr("%1: %2.").arg(blockName(block), count == width
                                                     ? Tr::tr("all rows")
                                                     : Tr::tr("row(s) %1", nullptr, count).arg(listOf(rows))),
         block.values.columns < width
             ? Tr::tr("It has %1 of the %2 columns.").arg(number(block.values.columns), number(width))
             : QString()});
}

QString cellWorking(const sim::StepRun& run, const sim::Block& block, int row, int column)
{
    const bool ofLayer = block.name.content <= sim::Content::Optimizer;
    const QString place =
        ofLayer ? Tr::tr("%1, row %2, column %3").arg(blockName(block), number(row), number(column))
                : Tr::tr("%1, row %2").arg(blockName(block), number(row));
    row -= block.firstRow;
    column -= block.firstColumn;
    if (row < 0 || row >= block.values.rows || column < 0 || column >= block.values.columns
        || !block.rows[row])
        return Tr::tr("%1: not held.").arg(place);
    const sim::Working working = sim::workingOf(run, block, row, column);
    return paragraph(
        {Tr::tr("%1: %2.").arg(place, integer(working.value)), howItCameAbout(working, block.name.content)});
}

} // namespace shardwise::text

#include "viewmodels/simulate/TogetherView.h"

#include "text/simulate/CollectiveText.h"
#include "text/simulate/HoldingsText.h"

using namespace Qt::StringLiterals;

namespace shardwise {

int TogetherView::latestStepOf(int stage, int step) const
{
    step = std::min(step, operations());
    while (step > 0 && run().replay.step(step).operation.stage != stage)
        --step;
    return step;
}

QString TogetherView::groups(int gpu) const
{
    return text::groupsOf(setup(), gpu);
}

QList<Tally> TogetherView::tallies(int gpu, int step) const
{
    QList<Tally> all;
    for (const auto& [axis, name, hue] :
         {std::tuple<sim::Axis, QString, int>{sim::Axis::Tensor, u"TP"_s, Hue::Tp},
          {sim::Axis::Pipeline, u"PP"_s, Hue::Pp},
          {sim::Axis::Data, u"DP"_s, replicaHue()}}) {
        Tally tally{.axis = name, .hue = hue};
        QStringList kinds;
        for (int each = 1; each <= operations(); ++each) {
            const sim::Event* event = run().replay.eventOn(gpu, each);
            if (event == nullptr || event->operation.axis != axis || !usesLink(event->operation.action)
                || !event->occupies(gpu))
                continue;
            ++tally.total;
            tally.done += each <= step ? 1 : 0;
            kinds << text::collectiveName(event->operation.action);
        }
        kinds.removeDuplicates();
        tally.kinds = kinds.join(u", ");
        if (tally.total > 0)
            all << tally;
    }
    return all;
}

const sim::Block* TogetherView::flowing(int gpu, int column, int step) const
{
    const sim::Event* event = run().replay.eventOn(gpu, step);
    if (event == nullptr)
        return nullptr;
    const sim::Trace& trace = run().replay.trace();
    const sim::ShortList& blocks = column == 0 ? event->reads : event->writes;
    const sim::Block* errors = trace.find(blocks, gpu, sim::Content::Errors);
    return errors != nullptr ? errors : trace.find(blocks, gpu, sim::Content::Activations);
}

Tile TogetherView::flow(int gpu, int step) const
{
    const std::array columns{flowing(gpu, 0, step), flowing(gpu, 1, step)};
    if (columns[0] == nullptr && columns[1] == nullptr)
        return {};
    const bool summing = run().replay.step(step).operation.axis == sim::Axis::Tensor;
    Tile tile{.columns = 2};
    for (int index = 0; index < 2 * side(); ++index) {
        const sim::Block* block = columns.at(index % 2);
        // Between the two layers, a GPU has only its own rows.
        const int row = (index / 2)
                        - (block != nullptr && block->values.rows < side()
                               ? sim::pieceOf(side(), setup().shardOf(gpu), tp()).begin
                               : 0);
        if (block == nullptr || row < 0 || row >= block->values.rows)
            tile.add(Tone::Absent);
        else
            tile.add(!summing         ? Tone::Activations
                     : index % 2 == 0 ? Tone::MostSummed
                                      : Tone::Arrived,
                     text::integer(block->values.at(row)));
    }
    return tile;
}

QString TogetherView::flowCell(int gpu, int row, int column, int step) const
{
    const sim::Block* block = flowing(gpu, column, step);
    if (block == nullptr)
        return (column == 0 ? tr("GPU %1 takes nothing in at this step.")
                            : tr("GPU %1 gives nothing out at this step."))
            .arg(gpu);
    sim::Block placed = *block;
    if (placed.values.rows < side())
        placed.firstRow = sim::pieceOf(side(), setup().shardOf(gpu), tp()).begin;
    return text::paragraph(
        {column == 0 ? tr("Going in.") : tr("Coming out."), text::cellWorking(run(), placed, row, 0)});
}

} // namespace shardwise

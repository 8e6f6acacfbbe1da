#include "text/simulate/CollectiveText.h"

#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace shardwise::text {

using sim::Action;
using sim::CollectiveRun;

QString collectiveName(Action collective)
{
    switch (collective) {
    case Action::Broadcast: return Tr::tr("Broadcast");
    case Action::ReduceScatter: return Tr::tr("Reduce-scatter");
    case Action::AllGather: return Tr::tr("All-gather");
    case Action::AllToAll: return Tr::tr("All-to-all");
    case Action::Send: return Tr::tr("Send");
    default: return Tr::tr("All-reduce");
    }
}

QString collectiveRemark(Action collective)
{
    switch (collective) {
    case Action::Broadcast: return Tr::tr("one GPU's numbers reach all");
    case Action::ReduceScatter: return Tr::tr("each GPU gets one chunk's sum");
    case Action::AllGather: return Tr::tr("each GPU's chunk reaches all");
    case Action::AllToAll: return Tr::tr("each GPU has a chunk for each");
    default: return Tr::tr("reduce-scatter, then all-gather");
    }
}

QString chunkLetter(int chunk)
{
    return QChar(u'A' + chunk);
}

QString collectiveOpening(const CollectiveRun& run)
{
    const QString start =
        run.kind == Action::Broadcast   ? Tr::tr("Only GPU 0 has numbers, cut into %1 chunks.")
        : run.kind == Action::AllGather ? Tr::tr("Each GPU has one of the %1 chunks.")
                                        : Tr::tr("Each GPU has numbers of its own, cut into %1 chunks.");
    return paragraph({start.arg(number(run.gpus())),
                      run.kind == Action::AllToAll
                          ? Tr::tr("In each round, pairs of GPUs swap a chunk.")
                          : Tr::tr("In each round, a GPU passes one chunk to the next GPU.")});
}

QString roundTitle(const CollectiveRun& run, int step)
{
    const std::vector<sim::Hop> hops = run.hops(step);
    if (hops.empty())
        return Tr::tr("Free the unfinished chunks");
    Action part = run.kind;
    int rounds = run.replay.lastStep() - (run.kind == Action::ReduceScatter ? 1 : 0);
    if (run.kind == Action::AllReduce) {
        part = hops.front().adds ? Action::ReduceScatter : Action::AllGather;
        rounds /= 2;
    }
    return Tr::tr("%1, round %2 of %3")
        .arg(collectiveName(part), number(((step - 1) % rounds) + 1), number(rounds));
}

sim::Hop hopToWatch(const CollectiveRun& run, int step)
{
    return std::ranges::min(run.hops(step), {}, [](const sim::Hop& hop) { return hop.piece; });
}

QString roundSentence(const CollectiveRun& run, int step)
{
    if (run.hops(step).empty())
        return collectiveOutcome(run);
    const sim::Hop hop = hopToWatch(run, step);
    const auto with = [&](const QString& pattern, const QString& last) {
        return pattern.arg(number(hop.from), chunkLetter(hop.piece), number(hop.to), last);
    };
    const Numbers sent = run.chunk(hop.from, hop.piece, step - 1);
    if (run.kind == Action::AllToAll)
        return with(Tr::tr("GPU %1 gives its chunk %2 to GPU %3, and gets that GPU's chunk %4 in its place."),
                    chunkLetter(hop.place));
    if (!hop.adds)
        return with(Tr::tr("GPU %1 passes chunk %2 to GPU %3, which keeps a copy: %4."), listOf(sent));

    const Numbers own = run.chunk(hop.to, hop.place, step - 1);
    const Numbers sum = run.chunk(hop.to, hop.place, step);
    QStringList sums;
    for (std::size_t index = 0; index < sum.size(); ++index)
        sums << u"%1 = %2"_s.arg(sumOf({sent[index], own[index]}), integer(sum[index]));
    const bool complete = std::ssize(run.origins[step][hop.to][hop.place]) == run.gpus();
    return paragraph({with(Tr::tr("GPU %1 passes chunk %2 to GPU %3, which adds its own: %4."), listOf(sums)),
                      complete ? Tr::tr("That sum is now complete.") : QString()});
}

QString everyHop(const CollectiveRun& run, int step)
{
    QStringList sentences;
    for (const sim::Hop& hop : run.hops(step)) {
        sentences << Tr::tr("GPU %1 to GPU %2, chunk %3: %4.")
                         .arg(number(hop.from), number(hop.to), chunkLetter(hop.piece),
                              listOf(run.chunk(hop.from, hop.piece, step - 1)));
    }
    return paragraph(sentences);
}

QString collectiveOutcome(const CollectiveRun& run)
{
    switch (run.kind) {
    case Action::Broadcast: return Tr::tr("Every GPU now has GPU 0's numbers.");
    case Action::ReduceScatter: return Tr::tr("Each GPU keeps the one chunk whose sum it has completed.");
    case Action::AllGather: return Tr::tr("Every GPU now has every chunk.");
    case Action::AllToAll:
        return Tr::tr("GPU 0 now has everybody's chunk A, GPU 1 everybody's chunk B, and so on.");
    default: return Tr::tr("Every GPU now has the sum of all the GPUs' numbers.");
    }
}

QString collectiveCheck(const CollectiveRun& run)
{
    const int end = run.replay.lastStep();
    const bool right = std::ranges::all_of(std::views::iota(0, run.gpus()), [&](int gpu) {
        return run.buffer(gpu, end).heldNumbers() == run.expected(gpu);
    });
    return paragraph({right ? Tr::tr("The result equals the one worked out in one place.")
                            : Tr::tr("The result differs from the one worked out in one place."),
                      Tr::tr("GPU 0 has sent %Ln number(s).", nullptr, run.replay.sent(0, end))});
}

QString bufferCell(const CollectiveRun& run, int gpu, int row, int step)
{
    const int size = run.rowsOf(0).size();
    const int chunk = row / size;
    const QString place = Tr::tr("GPU %1, chunk %2").arg(number(gpu), chunkLetter(chunk));
    const std::vector<sim::Origin>& origins = run.origins[step][gpu][chunk];
    if (origins.empty())
        return Tr::tr("%1: not held.").arg(place);
    const QString value = Tr::tr("%1: %2.").arg(place, integer(run.buffer(gpu, step).values.at(row)));
    if (origins.size() == 1) {
        const sim::Origin origin = origins.front();
        return paragraph({value, origin.gpu == gpu
                                     ? Tr::tr("It is this GPU's own.")
                                     : Tr::tr("It came from chunk %1 of GPU %2.")
                                           .arg(chunkLetter(origin.chunk), number(origin.gpu))});
    }
    Numbers terms;
    Numbers gpus;
    for (const sim::Origin origin : origins) {
        terms.push_back(run.chunk(origin.gpu, origin.chunk, 0)[row % size]);
        gpus.push_back(origin.gpu);
    }
    return paragraph({value, Tr::tr("It is %1, from GPUs %2.").arg(sumOf(terms), listOf(gpus))});
}

QString bufferHoldings(const CollectiveRun& run, int gpu, int step)
{
    const Numbers held = run.buffer(gpu, step).heldNumbers();
    return paragraph({held.empty() ? Tr::tr("GPU %1 holds nothing.").arg(number(gpu))
                                   : Tr::tr("GPU %1 holds %2.").arg(number(gpu), listOf(held)),
                      Tr::tr("It has sent %Ln number(s).", nullptr, run.replay.sent(gpu, step))});
}

} // namespace shardwise::text

#include "text/Tr.h"
#include "text/simulate/CollectiveText.h"
#include "text/simulate/RunQuestions.h"

namespace shardwise::text {
namespace {

RunQuestion aboutARound(const sim::CollectiveRun& run, SeededRandom& random)
{
    const int step =
        random.between(1, run.replay.lastStep() - (run.kind == sim::Action::ReduceScatter ? 1 : 0));
    const sim::Hop hop = random.pick(run.hops(step));
    const int row = run.rowsOf(hop.place).begin;
    return {{.prompt = Tr::tr("After the next round, what is the first number of chunk %1 on GPU %2?")
                           .arg(chunkLetter(hop.place), number(hop.to)),
             .given = paragraph({Tr::tr("Next: %1.").arg(roundTitle(run, step)),
                                 bufferCell(run, hop.from, run.rowsOf(hop.piece).begin, step - 1),
                                 bufferCell(run, hop.to, row, step - 1)}),
             .answer = 1.0 * run.buffer(hop.to, step).values.at(row),
             .working = bufferCell(run, hop.to, row, step)},
            step - 1,
            step};
}

RunQuestion aboutTheResult(const sim::CollectiveRun& run, SeededRandom& random)
{
    const int end = run.replay.lastStep();
    const int gpu = random.between(1, run.gpus() - 1);
    const int chunk = run.kind == sim::Action::ReduceScatter ? gpu : random.below(gpu);
    const int row = run.rowsOf(chunk).begin;
    return {{.prompt = Tr::tr("At the end, what is the first number of chunk %1 on GPU %2?")
                           .arg(chunkLetter(chunk), number(gpu)),
             .given = Tr::tr("Ctrl+G says what each GPU holds now."),
             .answer = 1.0 * run.buffer(gpu, end).values.at(row),
             .working = bufferCell(run, gpu, row, end)},
            0,
            end};
}

RunQuestion aboutTheTraffic(const sim::CollectiveRun& run)
{
    const int end = run.replay.lastStep();
    const int size = run.rowsOf(0).size();
    const int sent = run.replay.sent(0, end);
    return {
        {.prompt = Tr::tr("How many numbers will GPU 0 have sent by the end?"),
         .given = paragraph({collectiveOpening(run), Tr::tr("A chunk has %Ln number(s).", nullptr, size)}),
         .answer = 1.0 * sent,
         .working = Tr::tr("It sends a chunk in %1 rounds: %1 × %2 = %3.")
                        .arg(number(1.0 * sent / size), number(size), number(sent))},
        0,
        end};
}

} // namespace

RunQuestion collectiveQuestion(const sim::CollectiveRun& run, bool byRound, int turn, SeededRandom& random)
{
    if (turn % 3 == 2)
        return aboutTheTraffic(run);
    return turn % 3 == 0 && byRound ? aboutARound(run, random) : aboutTheResult(run, random);
}

} // namespace shardwise::text

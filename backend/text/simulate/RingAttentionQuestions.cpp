#include "text/Tr.h"
#include "text/simulate/RingAttentionText.h"
#include "text/simulate/RunQuestions.h"
#include "text/simulate/TokenText.h"

namespace shardwise::text {
namespace {

RunQuestion aboutTheNextRound(const sim::RingAttentionRun& run, SeededRandom& random)
{
    const int gpus = run.setup().gpus;
    const int round = random.between(2, gpus);
    const int gpu = random.below(gpus);
    return {
        {.prompt = Tr::tr("How many scores will GPU %1 compute in the next round?").arg(number(gpu)),
         .given = Tr::tr("GPU %1 has the queries of %2, and is about to get the keys of %3. A token may not "
                         "look at a later one.")
                      .arg(number(gpu), tokenList(run.queriesOn(gpu)), tokenList(run.keysOn(gpu, round))),
         .answer = 1.0 * run.scoresIn(gpu, round),
         .working = ringHoldings(run, gpu, round)},
        round - 1,
        round};
}

RunQuestion aboutAScore(const sim::RingAttentionRun& run, SeededRandom& random)
{
    const int query = random.between(1, run.setup().tokens - 1);
    const int key = random.below(query);
    const int round = run.roundOf(query, key);
    return {
        {.prompt = Tr::tr("What is the score of query %1 against key %2?")
                       .arg(tokenLetter(query), tokenLetter(key)),
         .given = Tr::tr("The query is %1 and the key is %2. A score is 2 to the power of their dot product.")
                      .arg(vectorText(run.sequence().queries.row(query)),
                           vectorText(run.sequence().keys.row(key))),
         .answer = 1.0 * run.score(query, key),
         .working = scoreWorking(run, query, key, round)},
        round - 1,
        round};
}

RunQuestion aboutAllRounds(const sim::RingAttentionRun& run, SeededRandom& random)
{
    const int gpu = random.below(run.setup().gpus);
    return {{.prompt = Tr::tr("How many scores will GPU %1 compute over all the rounds?").arg(number(gpu)),
             .given = Tr::tr("GPU %1 has the queries of %2. Token A looks at one token, B at two, and so on.")
                          .arg(number(gpu), tokenList(run.queriesOn(gpu))),
             .answer = 1.0 * run.scoresOf(gpu),
             .working = ringBalance(run)},
            0,
            run.setup().gpus};
}

} // namespace

RunQuestion ringAttentionQuestion(const sim::RingAttentionRun& run, int turn, SeededRandom& random)
{
    return std::array{aboutTheNextRound, aboutAScore, aboutAllRounds}.at(turn % 3)(run, random);
}

} // namespace shardwise::text

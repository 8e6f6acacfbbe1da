#include "text/Tr.h"
#include "text/simulate/ExpertsText.h"
#include "text/simulate/RunQuestions.h"
#include "text/simulate/TokenText.h"

namespace shardwise::text {
namespace {

RunQuestion aboutTheRouter(const sim::ExpertsRun& run, SeededRandom& random)
{
    const int token = random.below(run.setup().size.tokens);
    const int expert = random.below(run.setup().size.experts);
    return {
        {.prompt = Tr::tr("What is token %1's score for expert %2?").arg(tokenLetter(token), number(expert)),
         .given = Tr::tr("Token %1 is %2, and the router's row for expert %3 is %4. The score is their dot "
                         "product.")
                      .arg(tokenLetter(token), vectorText(run.layer().tokens.row(token)), number(expert),
                           vectorText(run.layer().router.row(expert))),
         .answer = 1.0 * run.scores(token)[expert],
         .working = routerWorking(run, token, expert, sim::ExpertsRun::routeStep)},
        0,
        sim::ExpertsRun::routeStep};
}

RunQuestion aboutALoad(const sim::ExpertsRun& run, SeededRandom& random)
{
    const int expert = random.below(run.setup().size.experts);
    return {{.prompt = Tr::tr("How many tokens will expert %1 get?").arg(number(expert)),
             .given = Tr::tr("The figure has each token's scores, and a token goes to the %Ln highest. The "
                             "lower number wins a tie.",
                             nullptr, run.setup().size.topK),
             .answer = 1.0 * run.loads()[expert],
             .working = expertLoads(run)},
            sim::ExpertsRun::routeStep,
            sim::ExpertsRun::sendStep};
}

RunQuestion aboutThePace(const sim::ExpertsRun& run, SeededRandom& /*random*/)
{
    return {
        {.prompt = Tr::tr("After how many turns can the results go back?"),
         .given = paragraph(
             {expertLoads(run),
              Tr::tr("The experts are dealt out in order to %1, and a GPU works on one token in each turn.")
                  .arg(gpuCount(run.setup().gpus))}),
         .answer = 1.0 * run.turns(),
         .working = expertsPace(run)},
        sim::ExpertsRun::sendStep,
        run.returnStep()};
}

} // namespace

RunQuestion expertsQuestion(const sim::ExpertsRun& run, int turn, SeededRandom& random)
{
    return std::array{aboutTheRouter, aboutALoad, aboutThePace}.at(turn % 3)(run, random);
}

} // namespace shardwise::text

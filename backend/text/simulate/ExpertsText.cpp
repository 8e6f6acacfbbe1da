#include "text/simulate/ExpertsText.h"

#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"
#include "text/simulate/TokenText.h"

#include <algorithm>

namespace shardwise::text {
namespace {

using sim::ExpertsRun;
using sim::Visit;

sim::RowSet tokensVisiting(const ExpertsRun& run, const auto& counts)
{
    sim::RowSet tokens;
    for (const Visit& visit : run.visits())
        tokens[visit.token] = tokens[visit.token] || counts(visit);
    return tokens;
}

QString destinationOf(const ExpertsRun& run, int token)
{
    Numbers experts;
    std::ranges::transform(run.visitsOf(token), std::back_inserter(experts), &Visit::expert);
    return Tr::tr("Token %1 goes to expert(s) %2.", nullptr, run.setup().size.topK)
        .arg(tokenLetter(token), listOf(experts));
}

QString turnSentence(const ExpertsRun& run, int step)
{
    Numbers waiting;
    for (int gpu = 0; gpu < run.setup().gpus; ++gpu) {
        if (run.replay().eventOn(gpu, step) == nullptr)
            waiting.push_back(gpu);
    }
    const Visit& visit = *std::ranges::find(run.visits(), step, &Visit::step);
    return paragraph({visitWorking(run, visit, step),
                      waiting.empty()
                          ? Tr::tr("Every GPU has work in this turn.")
                          : Tr::tr("GPU(s) %1 nothing left to do.", nullptr, static_cast<int>(waiting.size()))
                                .arg(listOf(waiting))});
}

QString outputWorking(const ExpertsRun& run, int token)
{
    QStringList results;
    for (const Visit& visit : run.visitsOf(token))
        results << vectorText(visit.result);
    const QString sum = results.size() > 1 ? QStringLiteral("%1 = ").arg(results.join(u" + ")) : QString();
    return Tr::tr("Token %1's output is %2.").arg(tokenLetter(token), sum + vectorText(run.output(token)));
}

} // namespace

QString expertsOpening(const ExpertsRun& run)
{
    return paragraph(
        {Tr::tr("Every GPU has a few of the %1 tokens, a copy of the router, and experts of its own.")
             .arg(number(run.setup().size.tokens)),
         Tr::tr("A token visits only %Ln expert(s), wherever that is.", nullptr, run.setup().size.topK)});
}

QString expertsTitle(const ExpertsRun& run, int step)
{
    if (step <= ExpertsRun::sendStep)
        return step == ExpertsRun::routeStep ? Tr::tr("Route the tokens")
                                             : Tr::tr("All-to-all, to the experts");
    if (step >= run.returnStep())
        return step == run.returnStep() ? Tr::tr("All-to-all back") : Tr::tr("Collect each token's output");
    return Tr::tr("The experts compute, turn %1").arg(number(step - ExpertsRun::sendStep));
}

QString expertsSentence(const ExpertsRun& run, int step)
{
    const auto travelling = static_cast<int>(
        std::ranges::count_if(run.visits(), [&](const Visit& visit) { return run.travels(visit); }));
    if (step == ExpertsRun::routeStep)
        return paragraph(
            {Tr::tr("Each GPU multiplies its tokens by the router, which gives a score for every expert."),
             destinationOf(run, 0)});
    if (step == ExpertsRun::sendStep)
        return paragraph({Tr::tr("Tokens travel to another GPU for %1 of their %2 visits.")
                              .arg(number(travelling), number(static_cast<double>(run.visits().size()))),
                          expertLoads(run)});
    if (step == run.returnStep())
        return Tr::tr("Only when the busiest GPU is done can the results go back, each to the GPU that its "
                      "token came from.");
    if (step < run.returnStep())
        return turnSentence(run, step);
    return paragraph({run.setup().size.topK > 1
                          ? Tr::tr("Each GPU adds up the results of its tokens.")
                          : Tr::tr("With one expert for each token, its result is the output."),
                      outputWorking(run, 0)});
}

QString expertLoads(const ExpertsRun& run)
{
    return Tr::tr("The experts get %1 tokens.").arg(listOf(run.loads()));
}

QString expertsPace(const ExpertsRun& run)
{
    return Tr::tr("The busiest GPU takes %Ln turn(s).", nullptr, run.turns());
}

QString expertsHoldings(const ExpertsRun& run, int gpu, int step)
{
    const sim::ExpertsSetup& setup = run.setup();
    const Numbers experts = sim::listed(sim::rowsIn(setup.expertsOn(gpu)));
    const sim::RowSet waiting = tokensVisiting(run, [&](const Visit& visit) {
        return setup.expertsOn(gpu).contains(visit.expert) && visit.step > step;
    });
    return paragraph(
        {Tr::tr("GPU %1 holds expert(s) %2, and is home to %3.", nullptr, static_cast<int>(experts.size()))
             .arg(number(gpu), listOf(experts), tokenList(sim::rowsIn(setup.tokensOn(gpu)))),
         step >= ExpertsRun::sendStep && waiting.any()
             ? Tr::tr("It has yet to work on %1.").arg(tokenList(waiting))
             : QString(),
         Tr::tr("It has sent %Ln number(s).", nullptr, run.replay().sent(gpu, step))});
}

QString tokenWorking(const ExpertsRun& run, int token, int step)
{
    return paragraph({Tr::tr("Token %1, on GPU %2, is %3.")
                          .arg(tokenLetter(token), number(run.setup().gpuOfToken(token)),
                               vectorText(run.layer().tokens.row(token))),
                      step > run.returnStep() ? outputWorking(run, token)
                      : step > 0              ? destinationOf(run, token)
                                              : QString()});
}

QString routerWorking(const ExpertsRun& run, int token, int expert, int step)
{
    const QString place = Tr::tr("Token %1, expert %2").arg(tokenLetter(token), number(expert));
    const Numbers row = run.layer().router.row(expert);
    if (step < ExpertsRun::routeStep)
        return Tr::tr("%1: not scored yet. The router's row for this expert is %2.")
            .arg(place, vectorText(row));
    return paragraph({Tr::tr("%1: %2.").arg(place, integer(run.scores(token)[expert])),
                      Tr::tr("It is the router's row times the token: %1.")
                          .arg(dotProductText(row, run.layer().tokens.row(token))),
                      destinationOf(run, token)});
}

QString expertWorking(const ExpertsRun& run, int expert, int step)
{
    QStringList rows;
    for (int row = 0; row < sim::tokenWidth; ++row)
        rows << vectorText(run.layer().experts[expert].row(row));
    const QString matrix = Tr::tr("Expert %1, on GPU %2, is a matrix with the rows %3.")
                               .arg(number(expert), number(run.setup().gpuOfExpert(expert)), listOf(rows));
    return step < ExpertsRun::sendStep
               ? matrix
               : paragraph({matrix, Tr::tr("It gets %Ln token(s).", nullptr, run.loads()[expert])});
}

QString visitWorking(const ExpertsRun& run, const Visit& visit, int step)
{
    const QString token = tokenLetter(visit.token);
    if (step < visit.step)
        return Tr::tr("Token %1 waits at expert %2 for its turn.").arg(token, number(visit.expert));
    return Tr::tr("Expert %1 multiplies token %2, %3, by its matrix, which gives %4.")
        .arg(number(visit.expert), token, vectorText(run.layer().tokens.row(visit.token)),
             vectorText(visit.result));
}

} // namespace shardwise::text

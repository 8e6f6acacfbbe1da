#include "text/simulate/RingAttentionText.h"

#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"
#include "text/simulate/TokenText.h"

#include <QLocale>

namespace shardwise::text {
namespace {

Numbers ofEachGpu(const sim::RingAttentionRun& run, const auto& count)
{
    Numbers counts;
    for (int gpu = 0; gpu < run.setup().gpus; ++gpu)
        counts.push_back(count(gpu));
    return counts;
}

QString quotientOf(const Numbers& sums)
{
    QStringList parts;
    for (int index = 0; index < sim::headWidth; ++index)
        parts << number(std::round(100.0 * sums[index] / sums.back()) / 100);
    const bool exact = std::ranges::all_of(sums, [&](int sum) { return 100 * sum % sums.back() == 0; });
    return QStringLiteral("%1 ÷ %2 %3 (%4)")
        .arg(vectorText({sums.begin(), sums.end() - 1}), integer(sums.back()),
             QString(QChar(exact ? u'=' : u'≈')),
             parts.join(QLocale().decimalPoint() == u',' ? u"; " : u", "));
}

} // namespace

int tokenToWatch(const sim::RingAttentionRun& run)
{
    return ((3 * run.setup().tokens) - 1) / 4;
}

QString ringOpening(const sim::RingAttentionRun& run)
{
    return paragraph({Tr::tr("Each of the %1 tokens looks at itself and at the tokens before it.")
                          .arg(number(run.setup().tokens)),
                      run.setup().order == sim::TokenOrder::Zigzag
                          ? Tr::tr("Each GPU has an early and a late piece of the sequence.")
                          : Tr::tr("Each GPU has one piece of the sequence, and GPU 0 has the first.")});
}

QString ringTitle(const sim::RingAttentionRun& run, int step)
{
    if (step > run.setup().gpus)
        return Tr::tr("Divide");
    return step == 1 ? Tr::tr("Score the GPU's own keys")
                     : Tr::tr("Pass the keys and values on, and score them");
}

QString ringSentence(const sim::RingAttentionRun& run, int step)
{
    if (step > run.setup().gpus)
        return paragraph({Tr::tr("Each GPU divides its tokens' numerators by their denominators."),
                          sumsWorking(run, tokenToWatch(run), step)});
    if (step == 1)
        return Tr::tr("Each GPU scores its queries against its own keys, and starts a running sum of score "
                      "times value for each of its tokens.");
    if (run.scoresIn(0, step) > 0)
        return paragraph({Tr::tr("Every GPU has a late token that may look at the keys that have just "
                                 "arrived, so none is idle."),
                          roundWork(run, step)});
    Numbers idle;
    for (int gpu = 0; gpu < run.setup().gpus && run.scoresIn(gpu, step) == 0; ++gpu)
        idle.push_back(gpu);
    return paragraph({Tr::tr("The keys and values move on, and the queries stay."),
                      Tr::tr("GPU(s) %1 idle, since a token may not look ahead: GPU 0 has the queries of %2 "
                             "and the keys of %3.",
                             nullptr, static_cast<int>(idle.size()))
                          .arg(listOf(idle), tokenList(run.queriesOn(0)), tokenList(run.keysOn(0, step)))});
}

QString roundWork(const sim::RingAttentionRun& run, int round)
{
    return Tr::tr("The GPUs compute %1 scores.").arg(listOf(ofEachGpu(run, [&](int gpu) {
        return run.scoresIn(gpu, round);
    })));
}

QString ringBalance(const sim::RingAttentionRun& run)
{
    return Tr::tr("In all, the GPUs compute %1 scores.").arg(listOf(ofEachGpu(run, [&](int gpu) {
        return run.scoresOf(gpu);
    })));
}

QString ringHoldings(const sim::RingAttentionRun& run, int gpu, int step)
{
    const int round = std::clamp(step, 1, run.setup().gpus);
    return paragraph(
        {step > run.setup().gpus
             ? Tr::tr("GPU %1 holds the outputs of %2.").arg(number(gpu), tokenList(run.queriesOn(gpu)))
             : Tr::tr("GPU %1 holds the queries of %2, and the keys and values of %3.")
                   .arg(number(gpu), tokenList(run.queriesOn(gpu)), tokenList(run.keysOn(gpu, round))),
         step == round ? Tr::tr("It computes %Ln score(s) in this round.", nullptr, run.scoresIn(gpu, round))
                       : QString(),
         Tr::tr("It has sent %Ln number(s).", nullptr, run.sentBefore(gpu, round))});
}

QString scoreWorking(const sim::RingAttentionRun& run, int query, int key, int step)
{
    const QString place = Tr::tr("Query %1, key %2").arg(tokenLetter(query), tokenLetter(key));
    if (run.score(query, key) == 0)
        return Tr::tr("%1: masked, since the key is of a later token.").arg(place);
    const QString gpu = number(run.gpuOf(query));
    const int round = run.roundOf(query, key);
    if (round > step)
        return Tr::tr("%1: GPU %2 has yet to score it.").arg(place, gpu);
    return Tr::tr("%1: %2. It is 2 to the power of %3, from round %4 on GPU %5.")
        .arg(place, integer(run.score(query, key)),
             QStringLiteral("(%1)").arg(
                 dotProductText(run.sequence().queries.row(query), run.sequence().keys.row(key))),
             number(round), gpu);
}

QString sumsWorking(const sim::RingAttentionRun& run, int query, int step)
{
    const Numbers sums = run.sumsAfter(query, std::min(step, run.setup().gpus));
    if (step > run.setup().gpus)
        return Tr::tr("Token %1's output is %2.").arg(tokenLetter(query), quotientOf(sums));
    return Tr::tr("Token %1, on GPU %2, has the numerator %3 and the denominator %4 so far.")
        .arg(tokenLetter(query), number(run.gpuOf(query)), vectorText({sums.begin(), sums.end() - 1}),
             integer(sums.back()));
}

} // namespace shardwise::text
